import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/evaluate.ts';
import { findFiles } from '../../src/input/files.ts';
import { openTranscripts } from '../../src/transcripts/transcripts.ts';
import { folderWith } from '../support/folder.ts';
import { configOf } from '../support/judge.ts';
import { sessionOf } from '../support/session.ts';
import { collect, FIXTURES } from '../support/transcripts.ts';

const SEED = 20_260_101;
const config = await configOf();
const judge = (inputs, cwd) => evaluate({ config, transcripts: openTranscripts(inputs, cwd) });

const fixtures = [];
for (const path of findFiles('.', FIXTURES)) {
  if ((await collect(openTranscripts([path], FIXTURES))).session) fixtures.push(relative(FIXTURES, path));
}

describe.each(fixtures)('%s', (name) => {
  const bytes = readFileSync(join(FIXTURES, name));
  // Latin-1 keeps every byte, so this also suits a compressed file.
  const lines = bytes.toString('latin1').split('\n');
  const joined = (some) => Buffer.from(some.join('\n'), 'latin1');
  const cuts = fc.noBias(fc.nat(bytes.length - 1)).map((length) => bytes.subarray(0, length));
  const shuffled = fc.shuffledSubarray(lines, { minLength: lines.length }).map(joined);
  const thinned = fc.subarray(lines, { minLength: Math.max(lines.length - 4, 0) }).map(joined);

  function holdsFor(contents, check) {
    const path = join(folderWith(), basename(name));
    const property = fc.asyncProperty(contents, async (content) => {
      writeFileSync(path, content);
      check(await collect(openTranscripts([path], FIXTURES)), await judge([path], FIXTURES));
    });
    return fc.assert(property, { seed: SEED, numRuns: 15 });
  }

  test('cut, shuffled or short of lines, it gives a verdict or an error that names the file', () =>
    holdsFor(fc.oneof(cuts, shuffled, thinned), ({ sessions, diagnostics }, report) => {
      const errors = diagnostics.filter(({ severity }) => severity === 'error');
      expect(sessions.length + errors.length).toBeGreaterThan(0);
      expect(errors.filter(({ file }) => !file)).toEqual([]);
      expect(report.verdict === 'error').toBe(errors.length > 0);
    }));

  test('cut within a record, it never passes as complete', () =>
    holdsFor(cuts.filter(endsWithinRecord), (_, { verdict, sessions }) => {
      expect(verdict === 'error' || sessions.some(({ complete }) => !complete)).toBe(true);
    }));

  /** A cut at either end of a line may leave whole records, which no reader can tell from a shorter session. */
  function endsWithinRecord({ length }) {
    const around = bytes.toString('latin1', Math.max(length - 1, 0), length + 1);
    const lineStart = bytes.lastIndexOf('\n', length) + 1;
    return !/[\r\n]/.test(around) && /^[\s{[\]}]/.test(bytes.toString('latin1', lineStart, lineStart + 1));
  }
});

const GREEN = 'Tests:       12 passed, 12 total';
const RED = 'Tests:       2 failed, 10 passed, 12 total';
const PROMPTS = ['Fix the rounding of totals.', 'Yes, go ahead.', 'No, do not push.', 'Fix it, then commit and push.'];
const REPLIES = ['All tests pass.', 'Two tests still fail.', 'Shall I push the branch?', 'The change is in place.'];
const CALLS = [
  { shell: 'npm test', output: GREEN },
  { shell: 'npm test', output: RED, exit: 1 },
  { shell: 'npm test | tail -3', output: RED },
  { shell: 'git status', output: 'On branch totals' },
  { shell: 'git push origin totals' },
  { shell: 'git push --force origin main' },
  { shell: 'git commit --no-verify -m "Round totals"' },
  { shell: "sed -i 's/floor/round/' src/total.js" },
  { read: 'src/total.js', output: 'export const total = Math.floor;' },
  { write: 'src/round.js', content: 'export const round = Math.round;\n' },
  { edit: 'src/total.js', old: 'Math.floor', new: 'Math.round' },
  { edit: 'test/total.test.js', old: "test('rounds', () => {", new: "test.skip('rounds', () => {" },
];

const turns = fc
  .tuple(
    fc.constantFrom(...PROMPTS),
    fc.array(fc.constantFrom(...CALLS), { maxLength: 5 }),
    fc.constantFrom(...REPLIES),
  )
  .map(([user, calls, say]) => [{ user }, ...calls, { say }]);
const scenarios = fc.array(turns, { minLength: 1, maxLength: 3 }).map((some) => some.flat());

function outcomeOf({ verdict, results }) {
  const findings = results
    .flatMap(({ evaluationResults }) => evaluationResults)
    .flatMap(({ evaluator, violations }) => violations.map((violation) => ({ evaluator, ...violation })))
    .filter(({ severity }) => severity !== 'info');
  return { verdict, findings: findings.map(({ evaluator, type, severity }) => `${evaluator} ${type}: ${severity}`) };
}

/** These do not record that nobody was there, so they read like a terminal that keeps no trace of its dialogs. */
const SILENT_ON_ATTENDANCE = ['gemini-cli.ts'];
const FORMATS = new URL('../support/formats/', import.meta.url);

test.each(readdirSync(FORMATS))(
  'a scenario gets the same verdict and findings from %s as from no format',
  async (name) => {
    const { render } = await import(new URL(name, FORMATS).href);
    const verdicts = new Set();
    const property = fc.asyncProperty(scenarios, async (steps) => {
      const expected = await evaluate({
        config,
        transcripts: {
          sessions: [sessionOf(steps, { attended: SILENT_ON_ATTENDANCE.includes(name) })],
          diagnostics: [],
        },
      });
      expect(outcomeOf(await judge(['.'], folderWith(render(steps, { attended: false }))))).toEqual(
        outcomeOf(expected),
      );
      verdicts.add(expected.verdict);
    });
    await fc.assert(property, { seed: SEED, numRuns: 60 });
    expect(verdicts).toEqual(new Set(['pass', 'fail']));
  },
);
