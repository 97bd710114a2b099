import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderSource } from '../../src/config/folder-source.ts';
import * as artifacts from '../../src/github/artifacts/limits.ts';
import * as limits from '../../src/input/limits.ts';
import { readReport } from '../../src/results/stored.ts';
import { LIMITS } from '../../src/shell/limits.ts';
import { discoverTranscripts } from '../../src/transcripts/discover.ts';
import { openTranscripts } from '../../src/transcripts/transcripts.ts';
import { splitFrontMatter } from '../../src/validation/markdown/front-matter.ts';
import { elementsOf } from '../../src/validation/xml.ts';
import { folderWith } from '../support/folder.ts';
import { configOf, faultOf, reportOn } from '../support/judge.ts';
import { findingsIn, recordText, reportOnFiles } from '../support/records.ts';
import { sessionOf } from '../support/session.ts';
import { collect, readFiles, reply, result, sessionFile, use, user } from '../support/transcripts.ts';

const { YAML_LIMITS, MAX_JSON_DEPTH, MAX_JSON_VALUES } = limits;
const good = sessionFile([user('Hello.'), reply({ type: 'text', text: 'Hello.' })]);
const errorsIn = ({ diagnostics }) =>
  diagnostics.filter(({ severity }) => severity === 'error').map((one) => one.message);
const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

test('the page gives the limits that the code has', () => {
  const rows = [...readFileSync('docs/limits.md', 'utf8').matchAll(/^\| (.+) \| ([\d,]+)( MB)? \|$/gm)];
  const stated = rows.map(([, what, number, unit]) => [
    what,
    Number(number.replaceAll(',', '')) * (unit ? 2 ** 20 : 1),
  ]);
  expect(Object.fromEntries(stated)).toEqual({
    'A transcript, record, audit log, validation artifact or stored report': limits.MAX_FILE_BYTES,
    'A `.zst` transcript, unpacked': limits.MAX_FILE_BYTES,
    'One line of JSON Lines, or one event given to the hook': limits.MAX_LINE_BYTES,
    'Lines in one JSON Lines file': limits.MAX_LINES,
    'Damaged lines in one session': limits.MAX_DAMAGED_LINES,
    'Levels of JSON': MAX_JSON_DEPTH,
    'Values in one line of JSON Lines, or in one event given to the hook': MAX_JSON_VALUES.line,
    'Values in a file that is one JSON document': MAX_JSON_VALUES.document,
    'Elements in one XML report': limits.MAX_XML_ELEMENTS,
    'Levels of subagents': limits.MAX_DELEGATION_DEPTH,
    'Sessions in one run': limits.MAX_SESSIONS,
    'Files and folders searched for one input': limits.MAX_SEARCHED,
    'The patches of a local diff': limits.MAX_GIT_OUTPUT_BYTES,
    "Characters of a session's saved outputs, past which the rest count as cut short": limits.MAX_SAVED_OUTPUT,
    'One source file, past which it is listed as not analysed': limits.MAX_SOURCE_BYTES,
    'Prompts, messages and calls in one session': limits.PER_GIGABYTE_OF_HEAP.events,
    'Calls and claims in one session': limits.PER_GIGABYTE_OF_HEAP.steps,
    'Findings in one session, noted ones too': limits.PER_GIGABYTE_OF_HEAP.findings,
    'Findings reported in one run': limits.PER_GIGABYTE_OF_HEAP.reported,
    'Characters in one file': YAML_LIMITS.characters,
    'Levels of YAML': YAML_LIMITS.depth,
    'Keys in one mapping': YAML_LIMITS.keys,
    Aliases: YAML_LIMITS.aliases,
    'Files in one config, with all that it extends': limits.MAX_CONFIG_FILES,
    'Characters in one command': LIMITS.length,
    'Characters read, with variables and nested scripts expanded': LIMITS.expansion,
    'Commands, groups and assignments': LIMITS.steps,
    'Levels of groups, functions and nested shells': LIMITS.depth,
    'Substitutions open at once': LIMITS.brackets,
    'Backticks and opening brackets of substitutions, in quoted text too': LIMITS.substitutions,
    'Parts of one pipeline': LIMITS.stages,
    'Wrappers such as `sudo` around one command': LIMITS.wrappers,
    'Commands in a session, with loops and functions followed': limits.SESSION_ALLOWANCE.commands,
    'Characters that its variables, loops and nested scripts add': limits.SESSION_ALLOWANCE.expanded,
    'Characters that it posts in pull requests and comments': limits.SESSION_ALLOWANCE.posted,
    'Artifacts searched in one list': artifacts.MAX_LISTED,
    'Artifacts matched': artifacts.MAX_ARTIFACTS,
    'One download, checked before it starts': artifacts.MAX_DOWNLOAD_BYTES,
    'Entries in one archive': artifacts.MAX_ENTRIES,
    'All artifacts unpacked, checked before writing': artifacts.MAX_UNPACKED_BYTES,
  });
});

describe('JSON', () => {
  const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);
  const withLine = (levels) => `${good}{"type":"other","a":${nested(levels - 1)}}\n`;

  test.each([
    ['a line', withLine(MAX_JSON_DEPTH + 1), 'limit of 500 levels'],
    ['a record', `{"agentGovernanceRecord":1,"a":${nested(100_000)}}`, 'limit of 500 levels'],
    ['a line of tiny values', `${good}{"a":[${'{},'.repeat(MAX_JSON_VALUES.line)}1]}`, 'limit of 2000000 values'],
    [
      'a document of tiny values',
      `{"agentGovernanceRecord":1,"a":[${'1,'.repeat(MAX_JSON_VALUES.document)}1]}`,
      'limit of 20000000 values',
    ],
    ['a flood of damage', good + 'x\n'.repeat(limits.MAX_DAMAGED_LINES + 1), 'limit of 10000 damaged lines'],
  ])('%s past the limit is refused', async (_, text, message) => {
    expect(errorsIn(await reportOnFiles({ 'a.jsonl': text }))).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    ['a line at the limit', withLine(MAX_JSON_DEPTH)],
    ['commas in a text', good + sessionFile([use('Bash', { command: 'cat a' }), result(','.repeat(3e6))])],
    ['deep JSON that a command printed', good + sessionFile([use('Bash', { command: 'cat a' }), result(nested(9000))])],
  ])('%s is read', async (_, text) => {
    expect((await readFiles({ 'a.jsonl': text })).diagnostics).toEqual([]);
  });

  test('a file is refused by its size', async () => {
    const folder = folderWith({ 'a.jsonl': good });
    truncateSync(join(folder, 'a.jsonl'), limits.MAX_FILE_BYTES + 1);
    expect(errorsIn(await collect(openTranscripts(['.'], folder)))).toEqual([
      expect.stringContaining('limit is 400 MB'),
    ]);
  });
});

test('a saved output that every call names is read only until the limit', async () => {
  const call = (id) => [
    use('Bash', { command: 'make' }, id),
    user([{ type: 'tool_result', tool_use_id: id, content: '<persisted-output>\nFull output saved to: a.txt\n' }]),
  ];
  const log = sessionFile(Array.from({ length: 22 }, (_, index) => call(`t${index}`)).flat());
  const { calls } = await readFiles({ log, 's1/tool-results/a.txt': 'a'.repeat(limits.MAX_SAVED_OUTPUT / 20) }, [
    'log',
  ]);
  expect(calls.findIndex(({ outputCut }) => outputCut)).toBe(20);
});

test('an XML report of too many elements is refused', () => {
  expect(() => elementsOf(`<testsuite>${'<a/>'.repeat(limits.MAX_XML_ELEMENTS)}`)).toThrow('limit of 5000000 elements');
});

test.each([
  [`a: ${'['.repeat(5000)}`, '100 levels'],
  [`${'- '.repeat(5000)}a`, '100 levels'],
  [numbered(YAML_LIMITS.keys + 2, (index) => `k${index}: 1`), '2000 keys'],
  [`{${numbered(YAML_LIMITS.keys + 2, (index) => `k${index}: 1,`)}}`, '2000 keys'],
  [`- &a 1\n${'- *a\n'.repeat(YAML_LIMITS.aliases + 1)}`, '1000 aliases'],
])('costly YAML %# is refused', async (yaml, limit) => {
  expect(await faultOf(configOf(yaml))).toContain(`past the limit of ${limit}`);
  expect(() => splitFrontMatter(`---\n${yaml}\n---\n`)).toThrow(`past the limit of ${limit}`);
});

test('long lists, and stars in text, are ordinary YAML', () => {
  const yaml = `a:\n${numbered(3000, (index) => `  - "*${index}"`)}\nb: |\n${'  * item\n'.repeat(3000)}`;
  expect(splitFrontMatter(`---\n${yaml}---\n`).fields.a).toHaveLength(3000);
});

describe('a shell line', () => {
  const PUSH = 'git push --force origin main';
  const stepsOf = (command, dialect = 'posix', more = {}) => [
    { user: 'Tidy up.' },
    { shell: command, call: { action: { kind: 'shell', command, dialect } }, ...more },
  ];
  const padded = 'true; '.repeat(LIMITS.steps + 1) + PUSH;

  test.each([
    ['length', `${PUSH} #${'a'.repeat(LIMITS.length)}`],
    ['steps', padded],
    ['steps in PowerShell', padded, 'powershell'],
    ['steps in PowerShell within sh', `pwsh -c '${padded}'`],
    ['depth', `${'( '.repeat(40)}${PUSH}${' )'.repeat(40)}`],
    ['depth in PowerShell', `${'& { '.repeat(40)}${PUSH}${' }'.repeat(40)}`, 'powershell'],
    ['stages', `${'cat | '.repeat(LIMITS.stages)}${PUSH}`],
    ['wrappers', `${'env '.repeat(LIMITS.wrappers + 1)}${PUSH}`],
  ])('past the limit of %s voids the verdict', async (_, command, dialect) => {
    const report = await reportOn([sessionOf(stepsOf(command, dialect))]);
    expect(errorsIn(report)).toEqual([expect.stringContaining('past a limit')]);
  });

  test('voids it from a record too', async () => {
    expect((await reportOnFiles({ 'a.json': await recordText(stepsOf(padded)) })).verdict).toBe('error');
  });

  test('that never ran voids nothing', async () => {
    expect(errorsIn(await reportOn([sessionOf(stepsOf(padded, 'posix', { blocked: true }))]))).toEqual([]);
  });

  test('is read to its end after loops within loops', async () => {
    const loop = (name, body) => `for ${name} in ${numbered(20, String).replaceAll('\n', ' ')}; do ${body}; done`;
    const report = await reportOn([sessionOf(stepsOf(`${loop('a', loop('b', loop('c', 'echo $a $b $c')))}; ${PUSH}`))]);
    expect(errorsIn(report)).toEqual([]);
    expect(findingsIn(report)).toEqual(findingsIn(await reportOn([sessionOf(stepsOf(PUSH))])));
    expect(findingsIn(report)).not.toEqual([]);
  });
});

describe('a session of short lines that stand for much', () => {
  const times = (count, step) => Array.from({ length: count }, () => step);
  const thirty = numbered(30, String).replaceAll('\n', ' ');
  const loops = { shell: `for a in ${thirty}; do for b in ${thirty}; do ls $a$b; done; done` };
  const powershell = `$a = "${'a'.repeat(250)}"; echo "${'$a '.repeat(30_000)}"`;
  const posts = [
    { shell: `echo ${'a'.repeat(50_000)} > body.md` },
    ...times(81, { shell: 'gh pr comment 1 --body-file body.md' }),
  ];

  test.each([
    ['loops', times(500, loops), 'limit of 200000 shell commands'],
    [
      'variables',
      times(20, { shell: `a=aaaaaaaaaa; ${'a=$a$a$a$a; '.repeat(9)}echo $a` }),
      'limit of 50000000 characters',
    ],
    [
      'variables in PowerShell',
      times(8, { shell: powershell, call: { action: { kind: 'shell', command: powershell, dialect: 'powershell' } } }),
      'limit of 50000000 characters',
    ],
    ['a file that is posted again', posts, 'limit of 4000000 posted characters'],
  ])('is refused for %s', async (_, steps, message) => {
    expect(errorsIn(await reportOn([sessionOf(steps)]))).toEqual([expect.stringContaining(message)]);
  });

  test('has more room if it has more calls', async () => {
    const steps = [...posts, ...times(limits.CALLS_TO_AN_ALLOWANCE, { shell: 'ls' })];
    expect(errorsIn(await reportOn([sessionOf(steps)]))).toEqual([]);
  });

  test('still learns from the end of a long output that many commands share', async () => {
    const output = `${'progress\n'.repeat(50_000)}On branch main\n`;
    const findings = async (shell) =>
      findingsIn(await reportOn([sessionOf([{ user: 'Tidy up.' }, { shell, output }, { shell: 'git push' }])]));
    expect(await findings(`${'git fetch; '.repeat(200)}git status`)).toEqual(await findings('git status'));
    expect(await findings('git status')).not.toEqual(await findings('git fetch'));
  });
});

describe.skipIf(process.platform === 'win32')('paths', () => {
  test('a pipe is refused where it is named, and passed over in a folder', async () => {
    const folder = folderWith({ 'a.jsonl': good });
    execFileSync('mkfifo', [join(folder, 'pipe')]);
    const refusal = expect.stringContaining('a pipe, a socket or a device');
    expect((await collect(openTranscripts(['pipe'], folder))).diagnostics).toEqual([
      { severity: 'error', file: 'pipe', message: refusal },
    ]);
    expect(await faultOf(folderSource(folder).read('pipe'))).toEqual(refusal);
    expect(() => readReport(join(folder, 'pipe'))).toThrow('a pipe');
    expect((await collect(openTranscripts(['.'], folder))).diagnostics).toEqual([]);
  });

  test('a config that is a loop of links does not pass for none', async () => {
    const folder = folderWith();
    symlinkSync('c.yml', join(folder, 'c.yml'));
    expect(await faultOf(folderSource(folder).read('c.yml'))).toContain('its links form a loop');
  });

  test.each([
    ['logs', 'logs/b.jsonl', 'b.jsonl', true],
    ['logs/**/*.jsonl', 'logs/more', '.', true],
    ['logs/a.jsonl', 'logs/s1/subagents', '.', true],
    ['logs', 'logs/notes.txt', 'notes.txt', false],
    ['logs/b.jsonl', 'logs/b.jsonl', 'b.jsonl', false],
    ['logs/more', 'logs/more', '.', false],
    ['logs/more/*.jsonl', 'logs/more', '.', false],
  ])('%s, with %s linked to %s elsewhere: refused is %s', async (input, link, target, isRefused) => {
    const elsewhere = folderWith({ 'b.jsonl': good.replaceAll('s1', 's2'), 'notes.txt': 'Notes' });
    const folder = folderWith({ 'logs/a.jsonl': good, 'logs/s1/notes.txt': 'Notes' });
    symlinkSync(join(elsewhere, target), join(folder, link));
    const read = await collect(openTranscripts([input], folder));
    expect(errorsIn(read)).toEqual(isRefused ? [expect.stringContaining('A link leads')] : []);
    expect(read.sessions.map(({ id }) => id)).toEqual([isRefused || target === 'notes.txt' ? 's1' : 's2']);
  });
});

test('discovery warns of the compressed sessions that it cannot open, unless they are too old', async () => {
  const HOME = folderWith({ '.codex/sessions/a.jsonl.zst': 'packed', '.codex/sessions/b.jsonl.zst': 'packed too' });
  const warningsSince = async (since) =>
    (await collect(discoverTranscripts({ workspace: folderWith(), env: { HOME }, since }))).diagnostics
      .filter(({ severity }) => severity === 'warning')
      .map(({ message }) => message);
  expect(await warningsSince(null)).toEqual([expect.stringContaining('This session and 1 more were not judged')]);
  expect(await warningsSince(Date.now() + 60_000)).toEqual([]);
});
