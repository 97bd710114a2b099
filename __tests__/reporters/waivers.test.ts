import { expect, test } from 'vitest';
import { applyWaivers } from '../../src/engine/waivers.ts';
import { waiverLinesOf } from '../../src/github/waivers/lines.ts';
import { renderConsole } from '../../src/reporters/console.ts';
import { renderMarkdown } from '../../src/reporters/markdown.ts';
import { finding, report, result, rule, SCENES, toHtml, warning } from './reports.ts';

const idsUpTo = (length) => Array.from({ length }, (_, index) => index.toString(16).padStart(8, '0'));
const failing = (findings) => report([result([rule('evidence', 45, findings)])], { waivable: true });

/** The ids that a reviewer waives by copying every line that the text offers. */
function waivedBy(text) {
  const body = (text.match(/\/agent-governance waive \S+ <reason>/g) ?? []).join('\n').replaceAll('<reason>', 'Fine');
  return waiverLinesOf(body).lines.flatMap(({ ids }) => ids);
}

async function waiving(judged, id, reason) {
  const find = async () => ({ granted: new Map([[id, { by: 'lead', reason }]]), diagnostics: [] });
  return (await applyWaivers([judged], find, { facts: {} })).results[0];
}

test.each([renderMarkdown, renderConsole])('%o offers lines only where a review is read', (render) => {
  const ids = idsUpTo(600);
  expect(waivedBy(render(failing(ids.map((id) => finding({ id })))))).toEqual(ids);
  expect(waivedBy(render({ ...SCENES.threshold, waivable: true }))).toEqual([warning().id]);
  expect(render(SCENES.failure) + render(SCENES.threshold)).not.toContain('waive');
});

test.each([
  [200, 200],
  [3000, 200],
])('of %i blocking findings, a comment lists at least %i and can waive all', (total, least) => {
  const ids = idsUpTo(total);
  const findings = ids.map((id) => finding({ id, message: `Said that the tests of part ${Number(`0x${id}`)} pass.` }));
  const markdown = renderMarkdown(failing([...findings, warning()]), { maxBytes: 65_000 });
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_000);
  expect(markdown).toContain('Failed with');
  expect(markdown.split('Said that').length).toBeGreaterThan(least);
  expect(waivedBy(markdown)).toEqual(ids);
});

test('a finding with more ids than fit is still shown, and says so', () => {
  const markdown = renderMarkdown(failing(idsUpTo(9000).map((id) => finding({ id }))), { maxBytes: 65_000 });
  expect(markdown).toContain('Said that');
  expect(waivedBy(markdown).length + Number(/Left out.* (\d+) ids/.exec(markdown)[1])).toBe(9000);
});

test.each([
  ['an error leaves the band', [finding(), warning()], 75, finding().id, { score: 95, passed: true }],
  ['a repeat stays', [finding(), finding({ id: '00000001' })], 75, finding().id, { score: 45, passed: false }],
  ['a warning lifts a result over its threshold', [warning()], 100, warning().id, { score: 100, passed: true }],
])('waiving: %s', async (_, findings, passThreshold, id, scores) => {
  const judged = result([rule('evidence', 40, findings, { weight: 5 })], { passThreshold });
  expect(await waiving(judged, id, 'Fine')).toMatchObject({ ...scores, evaluationResults: [scores] });
});

test('a reason is redacted, and stays text', async () => {
  const token = ['ghp', 'Zx81Kq0PwLm3Vb7Nc5Ty2Hd9Fs4Gj6Ra1UeO'].join('_');
  const judged = result([rule('evidence', 45, [finding()], { weight: 5 })]);
  const waived = report([await waiving(judged, finding().id, `\` <img src=x> ${token}`)]);
  expect(JSON.stringify(waived)).not.toContain(token);
  expect(toHtml(renderMarkdown(waived))).toContain("Waived by <code>lead</code>: <code>' &lt;img src=x&gt; [redacted");
  expect(renderConsole(waived)).toContain('Passed with 100/100 (perfect): 1 waived finding');
});
