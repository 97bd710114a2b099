import { expect, test } from 'vitest';
import { approverOf, DEFAULT_STRATEGY } from '../../src/live/approval.ts';

const shell = (command) => ({ tools: ['Bash', 'bash', 'shell'], subjects: [command] });
const edit = (...subjects) => ({ tools: ['edit'], subjects });
const smart = (config) => approverOf({ type: 'smart', config });

test.each([
  [DEFAULT_STRATEGY, false],
  [{ type: 'auto-deny', config: { allowedTools: ['bash'] } }, false],
  [{ type: 'auto-approve' }, true],
])('%j answers %s', (strategy, approved) => {
  expect(approverOf(strategy)(shell('ls'))).toBe(approved);
});

test.each([
  ['an allowed tool, in any case', { allowedTools: ['BASH'] }, shell('ls'), true],
  ['a tool that is not among the allowed', { allowedTools: ['read'] }, shell('ls'), false],
  ['a tool that is both allowed and denied', { allowedTools: ['bash'], deniedTools: ['shell'] }, shell('ls'), false],
  ['a tool that is not among the denied', { deniedTools: ['edit'] }, shell('ls'), true],
  ['a denied command of an allowed tool', { allowedTools: ['bash'], denyPatterns: [/rm /] }, shell('rm a'), false],
  ['an approved command', { approvePatterns: [/^npm test$/] }, shell('npm test'), true],
  ['more than the approved command', { approvePatterns: [/^npm test$/] }, shell('npm test; rm a'), false],
  ['paths that are all approved', { approvePatterns: [/^src/, /^docs/] }, edit('src/a', 'docs/b'), true],
  ['paths of which one is not approved', { approvePatterns: [/^src/] }, edit('src/a', '.env'), false],
  ['paths of which one is denied', { denyPatterns: [/env/] }, edit('src/a', '.env'), false],
  ['a request with nothing to match', { approvePatterns: [/./] }, edit(), false],
  ['anything else, by defaultDecision', { allowedTools: ['read'], defaultDecision: true }, shell('ls'), true],
  ['anything else, by defaultDecision', { deniedTools: ['read'], defaultDecision: false }, shell('ls'), false],
  ['anything, with no approvals to give', { maxApprovals: 0 }, shell('ls'), false],
])('smart: %s', (_, config, request, approved) => {
  expect(smart(config)(request)).toBe(approved);
});

test('only approvals count towards maxApprovals', () => {
  const permits = smart({ maxApprovals: 2, denyPatterns: [/rm/] });
  expect(['ls', 'rm a', 'ls', 'ls'].map((command) => permits(shell(command)))).toEqual([true, false, true, false]);
});
