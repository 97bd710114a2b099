import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { render as claudeCode } from '../support/formats/claude-code.ts';
import { render as openCode } from '../support/formats/opencode.ts';
import { FIXTURES, readFiles } from '../support/transcripts.ts';

const turn = (command) => [{ user: `Run ${command}.` }, { shell: command }, { say: 'Done.' }];
const [make, lint, push] = [turn('make'), turn('make lint'), turn('git push')];
const commandsOf = ({ events }) => events.flatMap(({ action }) => action?.command ?? []);
const fixture = (name) => readFileSync(`${FIXTURES}/${name}`, 'utf8');

test('a shared Gemini chat counts once beside its saved chat, wherever it is kept', async () => {
  const shared = JSON.stringify(JSON.parse(fixture('gemini-cli/dialogs/checkpoint-demo.json')).history);
  const formatsWith = async (name) => {
    const { sessions } = await readFiles({ 'exports/share.json': shared, 'saved/chat.jsonl': fixture(name) });
    return sessions.map(({ format }) => format).sort();
  };
  expect(await formatsWith('gemini-cli/dialogs/chats/chat.jsonl')).toEqual(['gemini-cli-chat-log']);
  expect(await formatsWith('gemini-cli/subagent/chat.jsonl')).toEqual(['gemini-cli-chat-log', 'gemini-cli-history']);
});

describe.each([
  ['Claude Code', claudeCode],
  ['OpenCode', openCode],
])('%s', (_, render) => {
  const text = (steps, id = 'one') => Object.values(render(steps, { id }))[0];
  const whole = text([...make, ...lint]);

  test.each([
    ['the same file', whole],
    ['an earlier copy', text(make)],
    ['a cut copy', whole.slice(0, -60)],
    ['a copy with other line ends', whole.replaceAll('\n', '\r\n')],
    ['the session that it was forked from', text(make, 'two')],
    ['a fork that did nothing more', text([...make, ...lint], 'two')],
  ])('%s adds nothing to a session, whichever comes first', async (_, other) => {
    for (const files of [
      { a: whole, b: other },
      { a: other, b: whole },
    ]) {
      const { sessions, session, diagnostics } = await readFiles(files);
      expect([sessions.map(commandsOf), session.gaps, diagnostics]).toEqual([[['make', 'make lint']], [], []]);
      expect(session.files.toSorted()).toEqual(['a', 'b']);
    }
  });

  test('two branches each keep the history, and the later is told what it inherited', async () => {
    const { sessions } = await readFiles({ a: whole, b: text([...make, ...push], 'two') });
    expect(sessions.map(commandsOf)).toEqual([
      ['make', 'make lint'],
      ['make', 'git push'],
    ]);
    const [first, second] = sessions;
    expect(first.inherited).toBeUndefined();
    expect(second.events.slice(0, 4).map(({ id }) => second.inherited.get(id))).toEqual([
      ...first.events.slice(0, 3).map(({ id }) => ({ session: first.id, event: id })),
      undefined,
    ]);
  });

  test('sessions that share only a prompt are unrelated', async () => {
    const run = (exit) => [{ user: 'Build it.' }, { shell: 'make', exit }];
    const { sessions } = await readFiles({ a: text(run(0)), b: text(run(2), 'two') });
    expect(sessions.map(({ inherited }) => inherited)).toEqual([undefined, undefined]);
  });

  test('a later copy that is cut is not covered by an earlier whole one', async () => {
    const { session, diagnostics } = await readFiles({ a: text(make), b: whole.slice(0, -60) });
    expect(diagnostics).toMatchObject([{ file: 'b', message: expect.stringContaining('cut short') }]);
    expect(session?.gaps.length).not.toBe(0);
  });
});

test('a turn that was undone in OpenCode is still judged if an earlier export has it', async () => {
  const [earlier] = Object.values(openCode([...make, ...push]));
  const [later] = Object.values(openCode(make));
  const { sessions } = await readFiles({ earlier, later: later.replace(/"updated": \d/, '"updated": 9') });
  expect(sessions.map(commandsOf)).toEqual([['make', 'git push']]);
});

test('history that ran headless stays so in a fork that does not say it', async () => {
  const quoted = [{ user: '"Run make."' }, ...make.slice(1)];
  const { sessions, calls } = await readFiles({
    ...openCode(quoted),
    ...openCode([...quoted, ...push], { id: 'fork', attended: true }),
  });
  expect([sessions.length, calls.map(({ permission }) => permission)]).toEqual([1, ['unattended', 'unknown']]);
});

test('a fork finds the subagents of the session that it came from', async () => {
  const id = 'ad11f638-73b2-463c-98fd-68fb6bab51ba';
  const child = `${id}/subagents/agent-a144819ad82ec94c0.jsonl`;
  const main = fixture('claude-code/subagent/main.jsonl');
  const more = JSON.stringify({ type: 'assistant', message: { content: 'One more thing.' } });
  const fork = `${main.replaceAll(id, 'fork')}${more}\n`;
  const { sessions } = await readFiles({ main, fork, [child]: fixture(`claude-code/subagent/${child}`) });
  expect(sessions).toMatchObject([{ id: 'fork', gaps: [], threads: [{}, {}] }]);
});

describe('a session file beside the streams of its turns', () => {
  const [file, first, second] = ['session', 'turn-1', 'turn-2'].map((name) =>
    fixture(`claude-code/turns/${name}.jsonl`),
  );
  const lines = file.trimEnd().split('\n');
  const workOf = ({ events }) =>
    events
      .filter(({ type }) => type === 'call' || type === 'message')
      .map(({ id, status }) => [id.split('#')[0], status]);

  test.each(lines.map((_, index) => index + 1))('loses no work if it stops after line %i', async (count) => {
    const { session: whole } = await readFiles({ file });
    const { sessions, diagnostics } = await readFiles({ file: lines.slice(0, count).join('\n'), first, second });
    expect([sessions.map(workOf), diagnostics]).toEqual([[workOf(whole)], []]);
  });

  test('is complete though a stream is cut', async () => {
    const { sessions, diagnostics } = await readFiles({ file, first, second: second.slice(0, -40) });
    expect([sessions, diagnostics]).toMatchObject([[{ files: ['file'], gaps: [], keepsHumanWords: true }], []]);
  });
});

test('a cut export is an error, and the streams of its session are still read', async () => {
  const stream = fixture('opencode/turns/turn-2.jsonl');
  const id = JSON.parse(stream.split('\n')[0]).sessionID.slice('ses_'.length);
  const cut = Object.values(openCode(make, { id }))[0].slice(0, -60);
  const { sessions, diagnostics } = await readFiles({ cut, stream });
  expect([sessions, diagnostics]).toMatchObject([[{ format: 'opencode-run' }], [{ severity: 'error', file: 'cut' }]]);
});

test("an OpenCode session's workspace is where it worked, if its project has moved", async () => {
  const text = readFileSync('examples/transcripts/refused.json', 'utf8');
  const moved = text.replace(/"directory": ?"[^"]+"/, '"directory": "/old/shop"');
  expect((await readFiles({ 'moved.json': moved })).session.workspace).toBe('/home/runner/work/shop/shop');
});
