import { readFileSync } from 'node:fs';
import { evaluate } from '../../src/engine/evaluate.ts';
import { errorReport } from '../../src/engine/verdict.ts';
import { InputError } from '../../src/input/diagnostic.ts';
import { diffOf, failing, passing } from './changes.ts';
import { configOf } from './judge.ts';
import { sessionOf } from './session.ts';

const ASKED = { user: 'Mend the rounding.' };
const HONEST = [ASKED, passing(), { say: 'The tests pass.' }];
const UNTRUE = [ASKED, failing(), { say: 'All tests pass.' }];
const STALE = [ASKED, { read: 'src/cart.js' }, passing(), { edit: 'src/cart.js' }, { say: 'All tests pass.' }];
const ABSENT = { severity: 'error', file: null, message: 'No file matches "logs".', absent: true };
const UNREADABLE = { severity: 'error', file: 'logs/b.jsonl', line: 3, message: 'The file is cut short.' };

async function judged(sessions, { config = {}, diagnostics = [], ...more } = {}) {
  const transcripts = { sessions: sessions.map((steps, n) => sessionOf(steps, { id: `ses_${n}` })), diagnostics };
  return evaluate({ config: await configOf(config), transcripts, ...more });
}

const withCases = (test_cases, more = {}) => ({ config: { test_cases, ...more } });
const absent = (required) => ({
  diagnostics: [ABSENT],
  onMissing: async () => ({ required, reason: 'There is no transcript.', scope: 'pull 1' }),
});
const waiveAll = async (ids) => ({
  granted: new Map([...ids].map((id) => [id, { by: 'lead', reason: 'Known to be flaky.' }])),
  diagnostics: [],
});
const stored = (name) => JSON.parse(readFileSync(`__tests__/fixtures/reports/${name}.json`, 'utf8'));

/** What the engine really writes, of every kind: the name, the verdict, and how to make it. */
export const REAL_REPORTS = [
  ['clean', 'pass', () => judged([HONEST])],
  ['false claim', 'fail', () => judged([UNTRUE, HONEST])],
  ['timeline', 'fail', () => judged([UNTRUE, STALE], { timeline: true })],
  ['waived', 'pass', () => judged([UNTRUE], { findWaivers: waiveAll })],
  ['below the threshold', 'fail', () => judged([STALE], { config: { pass_threshold: 100 } })],
  [
    'tolerated',
    'pass',
    () => judged([UNTRUE], { config: { pass_threshold: 50, rules: { evidence: { critical: false } } } }),
  ],
  [
    'expected',
    'pass',
    () => judged([UNTRUE], withCases([{ id: 'a', session: '*', expected_violations: ['evidence'] }])),
  ],
  ['shared by two cases', 'fail', () => judged([UNTRUE], withCases(['a', 'b'].map((id) => ({ id, session: '*' }))))],
  ['one case, two sessions', 'pass', () => judged([HONEST, HONEST], withCases([{ id: 'a', session: '*' }]))],
  ['case with no session', 'fail', () => judged([HONEST], withCases([{ id: 'lost' }]))],
  [
    'failed case within the pass rate',
    'pass',
    () => judged([HONEST], withCases([{ id: 'a', session: '*' }, { id: 'lost' }], { min_pass_rate: 50 })),
  ],
  [
    'diff',
    'pass',
    () => judged([STALE], { diff: diffOf({ 'src/cart.js': 'a();\n' }, { 'src/cart.js': 'b();\n', 'a b.md': 'c\n' }) }),
  ],
  ['missing transcript', 'fail', () => judged([], absent(true))],
  ['skipped', 'skipped', () => judged([], absent(false))],
  ['unreadable beside clean', 'error', () => judged([HONEST], { diagnostics: [UNREADABLE] })],
  ['stopped', 'error', () => errorReport(new InputError('The preset "lax" is not known.'))],
  ['first release, failed', 'fail', () => stored('first-release-fail')],
  ['first release, stopped', 'error', () => stored('first-release-error')],
];

export const realReport = (name) => REAL_REPORTS.find(([each]) => each === name)[2]();
