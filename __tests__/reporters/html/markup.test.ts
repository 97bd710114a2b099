import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { dataElement, html, prose } from '../../../src/reporters/html/markup.ts';
import { renderPage } from '../../../src/reporters/html/page.ts';

test.each([
  ['text', '<b a="1">&\'', '&#60;b a=&#34;1&#34;&#62;&#38;&#39;'],
  ['a template', html`<b>${'<'}</b>`, '<b>&#60;</b>'],
  ['nested lists', ['a', [html`<br>`, '>']], 'a<br>&#62;'],
  ['nothing', [false, null, undefined], ''],
  ['zero', 0, '0'],
  ['an object that looks like markup', { toString: () => '<b>' }, '&#60;b&#62;'],
  ['characters that reorder or hide text', 'a\u202eb\0', 'a\ufffdb\ufffd'],
  ['workflow commands', 'a:\n::error::b ##[group]', 'a:\n&#58;:error&#58;:b ##&#91;group]'],
  ['a sentence', prose('Ran `a < b` and ` <i>'), 'Ran <code>a &#60; b</code> and ` &#60;i&#62;'],
])('a template takes %s', (_, value, source) => {
  expect(String(html`${value}`)).toBe(source);
});

test('data cannot end its element, or issue a workflow command', () => {
  const data = ['</script><!--<script>', '##[error]'];
  const [, json] = /^<script type="application\/json">([^<#]*)<\/script>$/.exec(dataElement(data));
  expect(JSON.parse(json)).toEqual(data);
});

test.each(['style', 'script'])("the policy admits the page's own %s alone", (tag) => {
  const page = renderPage({ title: 'Report', body: '' });
  const [, code] = new RegExp(`<${tag}>(.+?)</${tag}>`, 's').exec(page);
  const hash = createHash('sha256').update(code).digest('base64');
  expect(page.replaceAll('&#39;', "'")).toMatch(/content="default-src 'none';/);
  expect(page.replaceAll('&#39;', "'")).toContain(`${tag}-src 'sha256-${hash}';`);
});
