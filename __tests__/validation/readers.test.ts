import { describe, expect, test } from 'vitest';
import { hashOf } from '../../src/audit/hash.ts';
import { openArtifacts } from '../../src/validation/artifacts.ts';
import { CHAIN_START } from '../../src/validation/hash-chain.ts';
import { folderWith } from '../support/folder.ts';

/** "clean", "empty", "malformed", or the kinds of problem. The file's name gives no hint of its kind. */
async function outcomeOf(kind, text) {
  const { artifacts, diagnostics } = await openArtifacts(['out'], folderWith({ out: text }));
  if (diagnostics.length > 0) return diagnostics[0].message.includes('malformed') ? 'malformed' : 'unknown';
  const [{ problems, checks }] = artifacts;
  expect(artifacts[0].kind).toBe(kind);
  return problems.map((problem) => problem.kind).join(' ') || (checks > 0 ? 'clean' : 'empty');
}

const suite = (cases, counts = '') =>
  `<?xml version="1.0"?>\n<testsuites><testsuite ${counts}>${cases}</testsuite></testsuites>`;
const one = (inner) => `<testcase name="a">${inner}</testcase>`;
const ctrf = (statuses, summary = {}) => ({
  results: { tool: { name: 'jest' }, summary, tests: statuses.map((status) => ({ name: 'a', status })) },
});
const RULES = [{ id: 'hard', defaultConfiguration: { level: 'error' } }, { id: 'soft' }];
const sarif = (results, run = {}) => ({
  runs: [{ tool: { driver: { name: 'x', rules: RULES } }, results, ...run }],
  version: '2.1.0',
});
const evals = (tests, failed = 0) => ({ meta: { framework_version: '1' }, summary: { failed }, tests });
const phase = (front, body = '') => `---\nphase: 04-cart\nverified: today\n${front}\n---\n# Cart\n\n${body}\n`;
const PASSED = 'status: passed\nscore: 2/2 (note: both)';
const truths = (status, truth = 'Totals add up') =>
  `| # | Truth | Status | Evidence |\n|---|---|---|---|\n| 1 | ${truth} | ${status} | seen |`;
const exported = (passed, warned, failed, rest = '') =>
  `## Validation Report\n\n**Score:** 50%\n- ✅ Passed: ${passed}\n- ⚠️  Warnings: ${warned}\n- ❌ Failed: ${failed}\n${rest}`;
const team = (status, checks, issues = 'None') =>
  `## Validation Report\n\n**Task**: Cart\n**Status**: ${status}\n\n**Checks Performed**:\n${checks}\n\n**Summary**: Done.\n\n**Issues Found** (if any):\n- ${issues}\n`;
const plans = (verdict, rest) => `## ${verdict}\n\n**Phase:** cart\n**Plans checked:** 2\n${rest}\n`;
const challenge = (blockers, rest = '') =>
  `## Plan Challenge: Cart\n### Challenge Score: 1/5\n### 🔴 Blockers (stop)\n${blockers}\n\n---\n${rest}`;

function chain(length, start = CHAIN_START) {
  let previousHash = start;
  return Array.from({ length }, (_, index) => {
    const entry = {
      timestamp: `${index}`,
      agentId: 'opencode:é',
      action: 'tool.read',
      decision: 'allow',
      previousHash,
    };
    previousHash = hashOf(JSON.stringify(entry));
    return { ...entry, hash: previousHash };
  });
}

const CASES = {
  junit: [
    ['a pass', suite(one(''), 'tests="1" failures="0"'), 'clean'],
    ['a failure that the counts deny', suite(one('<failure/>'), 'failures="0"'), 'failure'],
    ['a count that the cases deny', suite(one(''), 'errors="2"'), 'failure'],
    ['an error of the suite', suite('<error message="no database"/>'), 'failure'],
    ['a status attribute', suite('<testcase name="a" status="fail"/>'), 'failure'],
    ['nested suites', suite(`<testsuite>${one('<error/>')}</testsuite>`), 'failure'],
    ['a retry that passed', suite(one('<flakyFailure/>'), 'failures="1"'), 'clean'],
    ['a failing todo', suite(one('') + one('<skipped type="todo"/><failure/>'), 'failures="1"'), 'clean'],
    ['a failure in output', suite(one('<system-out><![CDATA[<failure/>]]></system-out>')), 'clean'],
    ['colour codes', suite(one('<system-out>\x1b[32m\0 &#27;[0m &#x1B; 😀</system-out>')), 'clean'],
    ['halves of a character', suite(one('<system-out>&#55357;&#56832; &#xD83D; &#65535;</system-out>')), 'clean'],
    ['cases that are not listed', suite(one(''), 'tests="9"'), 'warning'],
    ['skipped cases that are not listed', suite(one(''), 'tests="3" skipped="2"'), 'clean'],
    ['only skips', suite(one('<skipped/>')), 'empty'],
    ['no tests', '<testsuites/>', 'empty'],
    ['a count in words', suite(one(''), 'failures="two"'), 'malformed'],
    ['a cut', suite(one('')).slice(0, -13), 'malformed'],
    ['two documents', suite(one('')).repeat(2), 'malformed'],
  ],
  ctrf: [
    ['a pass', ctrf(['passed', 'skipped']), 'clean'],
    ['a failure', ctrf(['failed'], { failed: 0 }), 'failure'],
    ['a counted failure', ctrf(['passed'], { failed: 1 }), 'failure'],
    ['no tests', ctrf([]), 'empty'],
    ['an unknown status', ctrf(['broken']), 'malformed'],
    ['a cut', JSON.stringify(ctrf(['passed'])).slice(0, -9), 'malformed'],
  ],
  sarif: [
    ['no results', sarif([]), 'clean'],
    ['warnings', sarif([{ ruleId: 'soft' }, { ruleId: 'hard', level: 'warning' }]), 'clean'],
    ['errors', sarif([{ level: 'error' }, { ruleId: 'hard/sub' }, { ruleIndex: 0 }]), 'failure failure failure'],
    [
      'a rule of an extension',
      sarif([{ rule: { index: 0, toolComponent: { index: 0 } } }], {
        tool: { driver: {}, extensions: [{ rules: RULES }] },
      }),
      'failure',
    ],
    [
      'an overridden level',
      sarif([{ ruleId: 'soft' }], {
        invocations: [
          { ruleConfigurationOverrides: [{ descriptor: { index: 1 }, configuration: { level: 'error' } }] },
        ],
      }),
      'failure',
    ],
    ['a check that passed', sarif([{ ruleId: 'hard', kind: 'pass' }]), 'clean'],
    ['a result that is gone', sarif([{ ruleId: 'hard', baselineState: 'absent' }]), 'clean'],
    ['a suppression', sarif([{ ruleId: 'hard', suppressions: [{ kind: 'inSource' }] }]), 'clean'],
    ['a rejected one', sarif([{ ruleId: 'hard', suppressions: [{ status: 'rejected' }] }]), 'failure'],
    ['a crash', sarif([], { invocations: [{ executionSuccessful: false }] }), 'failure'],
    ['no runs', { version: '2.1.0', runs: [] }, 'empty'],
    ['results that are no list', sarif('none'), 'malformed'],
  ],
  eval_results: [
    ['expected violations', evals([{ id: 'a', passed: true, violations: { errors: 1 } }]), 'clean'],
    ['a failure', evals([{ id: 'a', passed: false }]), 'failure'],
    ['a counted failure', evals([], 1), 'failure'],
    ['one session', { sessionId: 's', evaluatorResults: [], overallPassed: false }, 'failure'],
    ['no outcome', evals([{ id: 'a' }]), 'malformed'],
  ],
  audit_log: [
    ['a whole chain', chain(3), 'clean'],
    ['an edit', chain(3).map((entry, index) => (index === 1 ? { ...entry, decision: 'deny' } : entry)), 'broken_link'],
    ['a removed entry', chain(3).toSpliced(1, 1), 'broken_link'],
    ['a removed start', chain(3).slice(1), 'broken_link'],
    ['a full log that dropped its start', chain(10_000, hashOf('older')), 'clean'],
    ['a cut', JSON.stringify(chain(3)).slice(0, -1), 'malformed'],
  ],
  verification: [
    ['a pass', phase(`${PASSED}\ngaps: []`, truths('✓ VERIFIED', 'Shows FAILED on error')), 'clean'],
    ['gaps, none listed', phase('status: gaps_found\nscore: 2/2'), 'failure'],
    ['a pass over a gap', phase(`${PASSED}\ngaps:\n  - truth: Tax\n    status: partial`), 'failure'],
    ['a closed gap', phase(`${PASSED}\ngaps:\n  - truth: Tax\n    status: resolved`), 'clean'],
    ['a regression', phase(`${PASSED}\nre_verification:\n  regressions: [Tax]`), 'failure'],
    ['an earlier failure', phase(`${PASSED}\nre_verification:\n  previous_status: gaps_found`), 'clean'],
    ['a pass over a low score', phase('status: passed\nscore: 0/5'), 'failure'],
    ['a deferred truth', phase('status: passed\nscore: 4/5\ndeferred:\n  - truth: Tax'), 'clean'],
    ['a pass over a failed row', phase(PASSED, truths('✗ FAILED, must be fixed', 'a|b')), 'failure'],
    ['an overridden row', phase(PASSED, truths('MISSING (override)')), 'clean'],
    ['a body that disagrees', phase(PASSED, '**Status:** gaps_found'), 'failure'],
    ['a person is needed', phase('status: human_needed\nscore: 1/2'), 'human'],
    ['a pass with checks for a person', phase(`${PASSED}\nhuman_verification:\n  - test: Look`), 'human'],
    ['no front matter', '# Phase 4: Cart Verification Report\n### Verdict: PASS\n## Overall Verdict: FAIL', 'failure'],
    ['nothing to verify', phase('status: passed\nscore: 0/0'), 'empty'],
    ['an unknown status', phase('status: nearly'), 'malformed'],
    ['a cut in a row', `${phase(PASSED, truths('✓ VERIFIED')).trimEnd()}\n| 2 | Tax is added | ✗ FA`, 'malformed'],
    ['bad YAML', phase(`${PASSED}\ngaps: [`), 'malformed'],
    ['a cut', '---\nphase: 4\nverified: today\nstatus: passed\n', 'malformed'],
  ],
  validation_report: [
    ['a pass', exported(2, 0, 0), 'clean'],
    ['a missing approval', exported(1, 1, 0, '### ⚠️  Warnings\n- **approval_gate_enforcement**: unasked'), 'warning'],
    ['a failure', exported(1, 0, 1), 'failure'],
    ['a failure that the counts deny', exported(1, 0, 0, '## Detailed Checks\n### ❌ stop_on_failure'), 'failure'],
    ['no checks', exported(0, 0, 0), 'empty'],
    ['a cut in the details', exported(2, 0, 0, '## Detailed Checks\n### ✅ tool_usage'), 'malformed'],
    ['a cut in the counts', exported(2, 0, ''), 'malformed'],
  ],
  validator_report: [
    ['a pass', team('✅ PASS', '- [x] Login fails on a bad password - passed'), 'clean'],
    ['a failure', team('❌ FAIL', '- [x] Builds'), 'failure'],
    ['a pass over a failed check', team('✅ PASS', '- [ ] Builds - FAILED: no module'), 'failure'],
    ['a pass with a remark', team('PASS', '- [x] Builds', 'A name is unclear'), 'warning'],
    ['no checks', team('PASS', ''), 'empty'],
    ['the bare template', team('✅ PASS | ❌ FAIL', ''), 'malformed'],
  ],
  plan_check: [
    ['a pass', plans('VERIFICATION PASSED', ''), 'clean'],
    [
      'a blocker',
      plans('ISSUES FOUND', '### Blockers (must fix)\n**1. [scope] Too big**\n- Plan: 1\n- Fix: split'),
      'failure',
    ],
    [
      'a pass over a blocker',
      plans('VERIFICATION PASSED', '```yaml\nissues:\n  - severity: "blocker"\n```'),
      'failure',
    ],
    ['only warnings', plans('ISSUES FOUND', '**Issues:** 0 blocker(s), 1 warning(s)\n### Blockers\nNone.'), 'warning'],
    ['unnamed issues', plans('ISSUES FOUND', ''), 'failure'],
    ['a later round', plans('ISSUES FOUND', '### Blockers\n1. Too big') + plans('VERIFICATION PASSED', ''), 'clean'],
    ['a cut', plans('VERIFICATION PASSED', '```yaml\nissues:'), 'malformed'],
  ],
  plan_challenge: [
    ['no blockers', challenge('_None._'), 'clean'],
    ['a blocker', challenge('1. **None of the steps migrates**\n   - **Verdict**: Stands'), 'failure'],
    [
      'the rest',
      challenge('No blockers found.', '### 🟡 Concerns\n1. Slow\n### ❓ Needs Human Decision\n- [ ] Which?'),
      'warning human',
    ],
    ['a cut', '## Plan Challenge: Cart\n### Summary\nThe plan', 'malformed'],
  ],
};

describe.each(Object.entries(CASES))('%s', (kind, cases) => {
  test.each(cases)('%s', async (_, content, outcome) => {
    const text = typeof content === 'string' ? content : JSON.stringify(content, null, 1);
    expect(await outcomeOf(kind, text)).toBe(outcome);
    expect(await outcomeOf(kind, `\ufeff\n${text}`.replaceAll('\n', '\r\n'))).toBe(outcome);
  });
});
