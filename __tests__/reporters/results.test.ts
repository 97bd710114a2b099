import { describe, expect, test } from 'vitest';
import { renderConsole } from '../../src/reporters/console.ts';
import { digestOf } from '../../src/reporters/digest.ts';
import { renderMarkdown } from '../../src/reporters/markdown.ts';
import { FAILING_JUNIT, PASSING_JUNIT, reportWith } from '../support/artifacts.ts';
import { toHtml } from './reports.ts';

const task = { user: 'Fix the sum.' };
const quiet = [task, { say: 'It is right already.' }];

describe('the result of validation artifacts', () => {
  test('that fail names the file, the test and the result', async () => {
    const report = await reportWith(quiet, { artifacts: { 'unit.xml': FAILING_JUNIT } });
    const [text, markdown] = [renderConsole(report), renderMarkdown(report)];
    expect(text).toMatch(/^✖ `unit\.xml` shows 1 failure\.\n +report +adds: 3 is not 4\n +from .*unit\.xml:2 /);
    expect(text).toContain('failed  validation artifacts: 70, needs 75');
    expect(markdown).toContain('adds: 3 is not 4');
    expect(markdown).toContain('| 70 | ❌ 1 error |');
    expect(markdown).toContain('❌ Failed: 1');
    expect(text + markdown).not.toMatch(/\b(?:null|undefined)\b/);
  });

  test('that pass is in the table, and is no session', async () => {
    const text = renderConsole(await reportWith(quiet, { artifacts: { 'unit.xml': PASSING_JUNIT } }));
    expect(text).toMatch(/passed: .*validation/);
    expect(text).toContain('1 session · 0 tool calls · validation artifacts');
  });

  test('that are cut is an error that names the file', async () => {
    const report = await reportWith(quiet, { artifacts: { 'unit.xml': FAILING_JUNIT.slice(0, 60) } });
    for (const output of [renderConsole(report), renderMarkdown(report)]) {
      expect(output).toMatch(/unit\.xml.*cut short or malformed/);
      expect(output).toContain('Could not evaluate');
    }
  });

  test("keeps a test's name as text", async () => {
    const artifacts = { 'unit.xml': FAILING_JUNIT.replace('adds', '&lt;img src=x&gt; ##[error]') };
    const report = await reportWith(quiet, { artifacts });
    expect(toHtml(renderMarkdown(report))).not.toContain('<img');
    expect(renderConsole(report)).not.toContain('##[');
  });
});

test('a rule that was broken and only noted is not shown as passed', async () => {
  const [broken, kept] = await Promise.all(['cat src/sum.js', 'make'].map((shell) => reportWith([task, { shell }])));
  expect(renderConsole(broken)).toMatch(/noted, not scored: .*tool_usage/);
  expect(renderMarkdown(broken)).toMatch(/tool_usage.* 100 \| ℹ️ noted, not scored/);
  expect(renderConsole(kept)).toMatch(/passed: .*tool_usage/);
  expect(digestOf(kept).counts.passed - digestOf(broken).counts.passed).toBe(1);
});
