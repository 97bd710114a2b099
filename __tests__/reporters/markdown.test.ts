import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { render } from '../../src/reporters/formats.ts';
import { code, prose } from '../../src/reporters/markdown/text.ts';
import { renderMarkdown } from '../../src/reporters/markdown.ts';
import { AWKWARD, FLOOD, finding, report, reportSaying, result, rule, SCENES, toHtml } from './reports.ts';

const outsideCode = (html) => html.replace(/<code>[^<]*<\/code>/g, ' ');
const tagsOf = (html) => outsideCode(html).match(/<[^>]*>/g);
const count = (text, part) => text.split(part).length - 1;

test.each(Object.keys(SCENES))('the comment for %s', async (name) => {
  await expect(renderMarkdown(SCENES[name])).toMatchFileSnapshot(`snapshots/${name}.md`);
});

test('the comment for 500 findings, in little room', async () => {
  const markdown = renderMarkdown({ ...FLOOD, waivable: true }, { maxBytes: 6000 });
  await expect(markdown).toMatchFileSnapshot('snapshots/flood.md');
});

test.each([
  ['pass', true, '✅ Gate: nothing blocks the merge'],
  ['failure', false, '❌ Gate: do not merge yet'],
  ['failure', true, '⚠️ Gate: would block the merge'],
  ['error', true, '❌ Gate: do not merge yet'],
  ['skipped', true, '⏭️ Gate: nothing was checked'],
])('%s, with warn-only %s, is headed %s', (name, warnOnly, heading) => {
  const markdown = renderMarkdown({ ...SCENES[name], warnOnly }, { title: 'Gate' });
  expect(markdown.split('\n')[0]).toBe(`## ${heading}`);
  expect(markdown.includes('stays green')).toBe(heading.includes('would'));
});

test.each([
  ['markdown', ['`approval_gate/ran_anyway` · id `3f9a1c07`', '[`approval_gate`](', '[`approval_gate/ran_anyway`](']],
  ['console', ['approval_gate/ran_anyway · id 3f9a1c07']],
])('a search of the %s finds ids and places as they are typed', (format, parts) => {
  const text = render(report([result([rule('approval_gate', 45, [finding({ type: 'ran_anyway' })])])]), format);
  for (const part of [...parts, 'cart.jsonl:81', 'cart.jsonl:88']) expect(text).toContain(part);
});

test('findings that share a remedy say it once', () => {
  expect(count(renderMarkdown(FLOOD), finding().remedy)).toBe(1);
});

test("generated ids are shortened, and the runner's folders left out", () => {
  const id = '0199a213-81c0-7800-8aa1-bbab2a035a53';
  const file = `/home/runner/logs/${id}.jsonl`;
  const found = finding({ evidence: [{ label: 'ran', file, line: 3, excerpt: null }] });
  const diagnostics = ['C:\\runner\\b.json', file, '.github/gate.yml'].map((name) => ({
    severity: 'warning',
    file: name,
    message: 'Odd.',
  }));
  const markdown = renderMarkdown(
    report([result([rule('evidence', 45, [found])], { sessionId: id })], { diagnostics }),
  );
  expect(markdown).toContain('`0199a213…5a53.jsonl:3`');
  expect(markdown).toContain('`.github/gate.yml`');
  expect(markdown.split('Usage and cost')[0]).not.toMatch(/runner|81c0/);
});

test('takes a title and links the run', () => {
  const html = toHtml(renderMarkdown(SCENES.pass, { title: 'Docs <agent>', runUrl: 'https://ci.example/a (1)' }));
  expect(html).toContain('<h2>✅ Docs &lt;agent&gt;: nothing blocks the merge</h2>');
  expect(html).toContain('<a href="https://ci.example/a%20%281%29">workflow run</a>');
});

describe('untrusted text', () => {
  const ordinary = tagsOf(toHtml(renderMarkdown(reportSaying('word'))));

  function expectInert(text) {
    const markdown = renderMarkdown(reportSaying(text));
    const html = toHtml(markdown);
    expect(tagsOf(html)).toEqual(ordinary);
    expect(outsideCode(html)).not.toMatch(/@|#\d|GH-\d|:tada:/);
    expect(markdown).not.toMatch(/<!--|##\[|^\s*::|[\r\u202e\u2066]/m);
    expect(markdown.match(/Failed: \d+/g)).toEqual(['Failed: 2']);
  }

  test.each(AWKWARD)('%j changes no structure, and links nothing', (text) => {
    for (const placed of [`${text}x`, `x${text}`, `x ${text} x`]) expectInert(placed);
  });

  test('nor does any mixture', () => {
    const piece = fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...AWKWARD) }, fc.string({ maxLength: 3 }));
    const text = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''));
    const visible = text.filter((each) => each.trim() !== '');
    fc.assert(fc.property(visible, expectInert), { seed: 7, numRuns: 150 });
  });

  test.each([
    ['grep "a\\|b" *.ts', 'grep &quot;a\\|b&quot; *.ts'],
    ['echo `date` ``', 'echo `date` ``'],
    ['</details>', '&lt;/details&gt;'],
  ])('%s reads as it was typed', (text, html) => {
    expect(toHtml(code(text))).toBe(`<p><code>${html}</code></p>`);
  });

  test('a commit is code, and a word with as many hex digits is not', () => {
    expect(prose('It succeeded at c0ffee1')).toBe('It succeeded at `c0ffee1`');
  });

  test('a sentence shows its quotation as code', () => {
    expect(toHtml(prose('Ran `rm *` in my_dir_2.'))).toBe('<p>Ran <code>rm *</code> in my_dir_2.</p>');
  });
});

describe('a size limit', () => {
  test.each([0, 30, 100, 200, 400, 1000, 3000, 8000, 20_000, 65_000, 100_000])('of %i bytes is kept', (maxBytes) => {
    const markdown = renderMarkdown(FLOOD, { maxBytes });
    const html = toHtml(markdown);
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
    for (const tag of ['details', 'sub']) expect(count(html, `<${tag}>`)).toBe(count(html, `</${tag}>`));
    if (maxBytes > 0) expect(markdown).toContain('Failed');
    if (maxBytes >= 200) expect(markdown).toContain('❌ Failed: 200');
  });

  test.each([1000, 3000, 20_000, 65_000])('of %i bytes accounts for every blocking finding', (maxBytes) => {
    const markdown = renderMarkdown(FLOOD, { maxBytes });
    const leftOut = Number(/Left out.* (\d+) blocking finding/.exec(markdown)?.[1] ?? 0);
    expect(count(markdown, '**Changed') + leftOut).toBe(200);
    expect(markdown.includes('What to do')).toBe(leftOut < 200);
    if (leftOut > 0) expect(markdown).not.toContain('Claim:');
    if (leftOut > 0) expect(markdown).not.toContain('evidence/stale');
  });

  test('that is met changes nothing', () => {
    const whole = renderMarkdown(SCENES.failure);
    expect(renderMarkdown(SCENES.failure, { maxBytes: Buffer.byteLength(whole) })).toBe(whole);
  });
});
