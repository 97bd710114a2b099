import { expect, it, vi } from 'vitest';
import { agentProfiler } from '../../src/config/agents/profiles.ts';
import { checkJson } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { factsFor, faultOf, sourceOf } from '../support/judge.ts';
import { reply, result, sessionFile, use, user } from '../support/transcripts.ts';

const session = await factsFor([{ delegate: 'critic' }]);
const forbids = async (files, globs = undefined) =>
  (await agentProfiler(sourceOf(files), {}, globs)(session))[0]?.forbidsWriting;
const definition = (lines) =>
  `---\nname: critic\ndescription: Use when: a change is ready\n${lines}\n---\ntools: Write\n`;
const READ_ONLY = definition('tools: Read, Grep');

it.each([
  ['tools: Read, Bash(git add: *), mcp__docs__*', true],
  ['tools: ["Read", "Bash"] # no more', true],
  ['tools:\n- Read\n- TodoWrite', true],
  ['disallowedTools: Write, Edit', true],
  ['tools:\n  write: false\n  edit: false', true],
  ['tools:\n  *: false\n  read: true', true],
  ['permission:\n  edit: deny', true],
  ['permission:\n  "*": deny\n  read: allow', true],
  ['permissions:\n  edit:\n    "**/*": "deny"', true],
  ['model: small', false],
  ['permissionMode: plan', false],
  ['tools: *', false],
  ['tools: Bash', false],
  ['tools: Read, Write', false],
  ['tools: Read, Edit(docs/**)', false],
  ['disallowedTools: [Write]', false],
  ['permission:\n  edit: ask', false],
  ['permission:\n  edit:\n    "*": deny\n    "docs/**": allow', false],
  ['permissions:\n  edit:\n    "**/*.key": deny', false],
])('reads %j', async (lines, expected) => {
  const text = definition(lines);
  expect(await forbids({ '.claude/agents/critic.md': text })).toBe(expected);
  expect(await forbids({ '.opencode/agents/team/other.md': `\uFEFF${text.replaceAll('\n', '\r\n')}` })).toBe(expected);
});

it('reads the agents of an OpenCode config', async () => {
  const text = '{"$schema": "https://a.test/b", // why\n"agent": {"Critic": {"permission": {"edit": "deny"},},}}';
  expect(await forbids({ 'opencode.json': text })).toBe(true);
});

it('looks where agent_definitions says, and only there', async () => {
  expect(await forbids({ 'team/critic.md': READ_ONLY }, ['team/*.md'])).toBe(true);
  expect(await forbids({ 'team/a.md': '', '.claude/agents/critic.md': READ_ONLY }, ['team/*.md'])).toBeUndefined();
});

it.each([
  [{}, ['team/*.md'], '`team/*.md` matches no file'],
  [{ '.claude/agents/critic.md': definition('tools: [Read') }, undefined, 'critic.md: `tools`'],
  [{ 'opencode.json': '{"agent":' }, undefined, 'opencode.json: This is not valid JSON'],
])('names a fault in %j', async (files, globs, message) => {
  expect(await faultOf(forbids(files, globs))).toContain(message);
});

it.each([
  ['Code-Reviewer', 'validator'],
  ['CodeReviewer', 'validator'],
  ['subagents/code-reviewer', 'validator'],
  ['code-reviewer-2', undefined],
])('finds the role of %s as it finds its other settings', async (delegate, role) => {
  const profilesOf = agentProfiler(sourceOf({}), { 'code-reviewer': { role: 'validator' } }, undefined);
  expect((await profilesOf(await factsFor([{ delegate }])))[0]?.role).toBe(role);
});

it('touches the source as little as it can', async () => {
  const source = sourceOf({ '.claude/agents/a.md': '', '.claude/agents/critic.md': READ_ONLY });
  const [read, find] = [vi.spyOn(source, 'read'), vi.spyOn(source, 'find')];
  const profilesOf = agentProfiler(source, { judge: { role: 'validator' } }, undefined);
  await profilesOf(await factsFor([{ write: 'a.js' }, { delegate: 'Explore' }, { delegate: 'Judge' }]));
  expect(find).not.toHaveBeenCalled();
  await profilesOf(session);
  await profilesOf(session);
  expect(read.mock.calls).toEqual([['.claude/agents/critic.md']]);
});

it('is read by the built program, whose YAML parser is bundled', () => {
  const handover = use('Task', { subagent_type: 'critic', prompt: 'Look it over.' });
  const cwd = folderWith({
    '.claude/agents/critic.md': definition('tools:\n  - Read\n  - Grep'),
    'run.jsonl': sessionFile([user('Check it.'), handover, result('Fine.'), reply({ type: 'text', text: 'Fine.' })]),
  });
  const { report } = checkJson(['run.jsonl'], { cwd });
  expect(report.verdict).toBe('pass');
  expect(report.results[0].evaluationResults).toContainEqual(
    expect.objectContaining({ evaluator: 'builder_validator', applicable: true }),
  );
});
