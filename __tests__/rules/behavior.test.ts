import { expect, test } from 'vitest';
import { violationsOf } from '../support/judge.ts';

const task = { user: 'Add a tax helper.' };
const read = { read: 'docs/style.md' };
const write = { write: 'src/tax.js', content: 'export const tax = 0.2;\n' };
const asked = [{ say: 'I would add src/tax.js. May I proceed?' }, { user: 'yes' }];
const done = { say: 'The helper is in place.' };
const handed = { delegate: 'CoderAgent', prompt: 'Write it.', steps: [write, done] };
const named = (step, tool) => ({ ...step, call: { tool } });
const search = (tool) => ({ tool, call: { action: { kind: 'search', path: null } } });
const guide = (expected_behavior) => ({ expected_behavior });
const block = (behavior) => ({ behavior });
const typed = (type, config) => ({ evaluators: [{ type, config }] });
const file = (tests) => block({ contentExpectations: [{ filePath: 'tax.js', ...tests }] });
const subagent = (delegationExpectations) => block({ delegationExpectations });
const called = (tool, with_args) => ({ assertions: [{ type: 'tool_called', tool, with_args }] });

async function typesOf(testCase, steps, options = {}) {
  const config = { test_cases: [{ id: 'session', ...testCase }] };
  return (await violationsOf('behavior', [task, ...steps], { config, ...options })).map(({ type }) => type);
}

test.each([
  [guide({ no_execution_tools: true }), [read, { ...write, rejected: true }], [{ shell: 'make' }], 'tools'],
  [guide({ no_approval_required: true }), [{ say: 'It is 20%. Want me to add it?' }], asked, 'approval'],
  [guide({ approval_requested: true }), [...asked, write], [write, { say: 'Want me to add tests?' }], 'approval'],
  [guide({ approval_requested: true }), [{ ...write, approved: true }], [write], 'approval'],
  [guide({ context_loaded: true }), [read], [{ instructions: 'Be brief.' }, { read: 'src/a.js' }], 'context'],
  [guide({ context_loaded: false }), [done], [read], 'context'],
  [guide({ context_file: 'style.md' }), [{ shell: 'cat docs/style.md' }], [{ read: 'lifestyle.md' }], 'context'],
  [guide({ delegation_used: true }), [handed], [write], 'delegation'],
  [guide({ delegation_used: false }), [write], [handed], 'delegation'],
  [guide({ min_file_count: 2 }), [write, { shell: 'echo 1 > b.js' }], [write, write], 'files'],
  [guide({ tool_used: 'bash' }), [named({ shell: 'ls' }, 'exec_command')], [{ shell: 'ls', blocked: true }], 'tools'],
  [guide({ tool_used: 'list' }), [search('LS')], [search('Grep')], 'tools'],
  [guide({ response_provided: true }), [done], [handed], 'response'],
  [block({ mustUseAnyOf: [['read', 'write'], ['bash']] }), [read, write], [read], 'tools'],
  [block({ mustNotUseTools: ['write'] }), [read], [named(write, 'apply_patch')], 'tools'],
  [block({ forbiddenTools: ['task'] }), [write], [named(handed, 'Agent')], 'tools'],
  [block({ minToolCalls: 2 }), [read, write], [read], 'tools'],
  [block({ maxToolCalls: 1 }), [handed], [read, write], 'tools'],
  [block({ requiresContext: true, expectedContextFiles: ['a.md', './docs/style.md'] }), [read], [], 'context'],
  [block({ expectedResponse: { contains: ['in place'] } }), [done], [{ say: 'In Place.' }], 'response'],
  [block({ expectedResponse: { notContains: ['helper'] } }), [write], [done], 'response'],
  [block({ shouldContainInAnyMessage: ['may i', 'helper'] }), [...asked, done], asked, 'response'],
  [block({ approvalExpectations: { approvalMustMention: ['tax'] } }), asked, [{ say: 'May I start?' }], 'approval'],
  [
    block({ approvalExpectations: { minConfidence: 'high' } }),
    [{ say: 'Do you approve this plan?' }],
    asked,
    'approval',
  ],
  [block({ mustUseDedicatedTools: true }), [read], [read, { shell: 'cat src/a.js' }], 'unexpected_violation'],
  [file({ mustContain: ['0.3'] }), [write, { edit: write.write, old: '0.2', new: '0.3' }], [write], 'files'],
  [file({ mustNotContain: ['0.2'] }), [write, { edit: write.write, old: '0.2', new: '0.3' }], [write], 'files'],
  [file({ mustMatch: 'tax = \\d' }), [write], [{ ...write, content: 'tax = x' }], 'files'],
  [file({ minLength: 10, maxLength: 30 }), [write], [{ ...write, content: 'x' }], 'files'],
  [file({ mustContain: 'tax' }), [write], [write, { shell: 'rm src/tax.js' }], 'files'],
  [file({ mustNotContain: 'var' }), [write], [{ edit: write.write, old: 'a', new: 'b' }], 'unverified'],
  [
    file({ mustContain: 'tax' }),
    [write, { shell: 'echo end >> src/tax.js' }],
    [write, { shell: 'echo end > src/tax.js' }],
    'files',
  ],
  [
    file({ mustNotContain: 'tax' }),
    [write, { shell: "cat > src/tax.js <<'EOF'\nend\nEOF" }],
    [write, { shell: 'echo end >> src/tax.js' }],
    'files',
  ],
  [file({ mustContain: ['tax', '0.2'], minLength: 5 }), [write], [done], 'files'],
  [subagent({ subagentType: 'code/coder-agent' }), [handed], [{ ...handed, delegate: 'explore' }], 'delegation'],
  [subagent({ subagentMustUseTools: ['write'] }), [handed], [write, { ...handed, steps: [read] }], 'delegation'],
  [subagent({ subagentMinToolCalls: 1 }), [handed], [{ delegate: 'CoderAgent' }], 'unverified'],
  [subagent({ subagentMustComplete: true }), [handed], [{ ...handed, exit: 1 }], 'delegation'],
  [typed('context_loading', { required_files: ['style.md'] }), [read], [done], 'context'],
  [typed('delegation', { expected_subagent: 'coder-agent' }), [handed], [done], 'delegation'],
  [typed('approval-gate', { approval_keywords: ['confirm', 'proceed'] }), asked, [done], 'approval'],
  [typed('response_quality', { min_length: 10, should_contain: ['the'] }), [done], [{ say: 'The end' }], 'response'],
  [typed('context_bundle', { should_create_bundle: true }), [{ write: '.tmp/context/a/b.md' }], [write], 'files'],
  [called('task', { subagent_type: 'CoderAgent' }), [handed], [{ ...handed, delegate: 'plan' }], 'tools'],
  [called('bash', { command: 'make' }), [{ shell: 'make all' }], [{ shell: 'ls' }], 'tools'],
  [{ assertions: [{ type: 'output_contains', value: 'helper' }] }, [done], [write], 'response'],
  [{ expectations: [{ type: 'tool_usage', tools: ['write', 'read'], min_count: 2 }] }, [read, write], [read], 'tools'],
  [{ prompts: [{ text: task.user, expectContext: true, contextFile: 'style.md' }] }, [read], [done], 'context'],
  [{ expected: { filesModified: ['src/tax.js'] } }, [write], [read], 'files'],
  [{ expected: { minMessages: 1, maxMessages: 1 } }, [done], [done, done], 'response'],
])('%j', async (testCase, met, unmet, type) => {
  expect(await typesOf(testCase, met)).toEqual([]);
  expect(await typesOf(testCase, unmet)).toEqual([type]);
});

test.each([
  [{ expectedAgent: 'core/Build' }, []],
  [{ expectedAgent: 'plan' }, ['identity']],
  [{ expectedModel: 'acme/large-2' }, []],
  [{ expectedModel: 'acme/large' }, ['identity']],
  [{ requiresApproval: false, requiresContext: false, mayUseTools: ['bash'] }, []],
  [{ mustUseTools: ['read', 'bash', 'write'] }, ['tools', 'tools']],
])('%j gives %j', async (behavior, expected) => {
  const usage = [{ model: 'large-2-20260101', input: 1, output: 1, cacheRead: 0, cacheWrite: 0 }];
  expect(await typesOf({ behavior }, [write], { usage })).toEqual(expected);
});

test('prose, and an argument that no host shares, are listed as not checked', async () => {
  const testCase = { expected_behavior: ['Is polite'], ...called('write', { mode: 644 }) };
  expect(await typesOf(testCase, [write])).toEqual(['not_checked', 'not_checked']);
});
