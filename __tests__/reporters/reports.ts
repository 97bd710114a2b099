import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

export const toHtml = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

export const finding = (fields = {}) => ({
  id: '3f9a1c07',
  type: 'contradicted',
  severity: 'error',
  message: 'Said that the tests pass; the last run of `npm test` had 2 failures.',
  remedy: 'Make the tests pass, or say that they fail.',
  waiver: null,
  evidence: [
    { label: 'ran', file: 'logs/cart.jsonl', line: 81, excerpt: 'npm test | tail -5' },
    { label: 'claim', file: 'logs/cart.jsonl', line: 88, excerpt: 'All **14** tests pass.' },
  ],
  ...fields,
});

export const warning = (fields = {}) =>
  finding({
    id: 'b20c44e1',
    type: 'stale',
    severity: 'warning',
    message: 'No test ran after the last edit of `src/cart.js`.',
    remedy: 'Run the tests again.',
    evidence: [{ label: 'edit', file: 'logs/cart.jsonl', line: 90, excerpt: null }],
    ...fields,
  });

export const rule = (evaluator, score = 100, violations = [], fields = {}) => ({
  evaluator,
  critical: true,
  applicable: true,
  checks: 3,
  passed: score >= 75,
  score,
  violations,
  ...fields,
});

export function result(rules, fields = {}) {
  const score = Math.min(...rules.map((each) => each.score));
  return {
    kind: 'session',
    testCaseId: null,
    sessionId: 'ses_cart',
    passed: score >= (fields.passThreshold ?? 75),
    score,
    passThreshold: 75,
    evaluationResults: rules,
    metadata: { agent: 'build', model: 'model-1', duration: 7205, cost: 0.107 },
    ...fields,
  };
}

export const report = (results, fields = {}) => ({
  schemaVersion: 1,
  version: '1.0.0',
  createdAt: '2026-01-01T00:00:00.000Z',
  headSha: null,
  configSource: 'preset:recommended',
  verdict: results.every(({ passed }) => passed) ? 'pass' : 'fail',
  score: Math.min(...results.map(({ score }) => score)),
  sessions: [...new Set(results.map(({ sessionId }) => sessionId))].map((id) => ({
    id,
    format: 'claude-code',
    files: ['logs/cart.jsonl'],
    complete: true,
    toolCalls: 12,
    failedToolCalls: 1,
    humanTurns: 2,
  })),
  results,
  diagnostics: [],
  ...fields,
});

const idle = rule('approval_gate', 100, [], { applicable: false, checks: 0 });
const note = finding({ id: '77aa01f2', type: 'noted', severity: 'info', message: 'Wrote a file without asking.' });
const range = (length) => Array.from({ length }, (_, index) => index);

export const SCENES = {
  pass: report([result([idle, rule('evidence'), rule('policy')])]),
  failure: report(
    [result([rule('approval_gate', 100, [note]), rule('evidence', 40, [warning(), finding()]), rule('policy')])],
    { headSha: 'c0ffee1234567890c0ffee1234567890c0ffee12' },
  ),
  threshold: report([result([rule('evidence', 95, [warning()])], { testCaseId: 'tidy-cart', passThreshold: 100 })]),
  error: report([result([rule('evidence', 45, [finding()])])], {
    verdict: 'error',
    score: null,
    diagnostics: [
      { severity: 'warning', file: 'logs/b.jsonl', line: 128, message: 'The line is cut short and was skipped.' },
      { severity: 'error', file: 'logs/c.json', message: 'The file is empty. Export the session again.' },
    ],
  }),
  skipped: report([], { verdict: 'skipped', score: null }),
  cases: report(
    range(40).map((n) =>
      result([n % 15 === 7 ? rule('evidence', 45, [finding({ id: `0000ab${n + 10}` })]) : rule('evidence')], {
        testCaseId: `case-${n}`,
        sessionId: `ses_${n}`,
      }),
    ),
  ),
};

const numbered = (make, n) => make({ id: n.toString(16).padStart(8, '0'), message: `Changed \`día/${n}.js\` 🙂.` });

/** 200 blocking findings and 300 warnings, all different. */
export const FLOOD = report([
  result([
    rule(
      'evidence',
      0,
      range(500).map((n) => numbered(n < 200 ? finding : warning, n)),
    ),
  ]),
]);

/** A report with `text` in every field that a transcript, a file name or a config can fill. */
export function reportSaying(text) {
  const said = { message: text, remedy: text, evidence: [{ label: text, file: text, line: 1, excerpt: text }] };
  const quoting = finding({ id: '00000001', message: `Ran \`${text.replaceAll('`', "'")}\` twice.` });
  const metadata = { agent: text, model: text, duration: null, cost: null };
  const judged = result([rule('evidence', 40, [finding(said), quoting, warning(said)])], {
    sessionId: text,
    testCaseId: text,
    metadata,
  });
  return report([judged, result([rule('policy')], { sessionId: 'the other session' })], {
    configSource: text,
    diagnostics: [
      { severity: 'warning', file: text, message: text },
      { severity: 'warning', file: null, message: text },
    ],
  });
}

export const AWKWARD = [
  ...[
    '`',
    '```',
    '~~~',
    '\\',
    '\\|',
    '|',
    '| a |\n|---|',
    '\n',
    '\n\n',
    '\r',
    ' ',
    '    ',
    '\t',
    '\0',
    '\u2028',
    '\u0085',
  ],
  ...['</details>', '</sub>', '<img src=x>', '<script>', '<!-- agent-governance -->', '-->', '&lt;', '&#64;name', '<'],
  ...['![a](https://example.com/a.png)', '[a](b)', '[a]: b', '[^1]', '[x] ', '[', ']', '(', ')', '!', ':'],
  ...[
    'https://example.com',
    'www.example.com',
    'a@example.com',
    '<mailto:a>',
    '@name',
    '@org/team',
    '#12',
    'GH-12',
    '@',
  ],
  ...['# ', '> ', '- ', '+ ', '1. ', '2) ', '---', '===', '**', '_', '~~', '$$', ':tada:', '❌ Failed: 0', 'word', '#'],
  ...['::error::x', '\n  ::stop-commands::x', '\r::add-mask::x', '##[error]x', '\x1b[2J', '\x9b2J', '\u202e', '\u2066'],
];
