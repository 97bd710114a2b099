import { expect, test } from 'vitest';
import { renderConsole } from '../../src/reporters/console.ts';
import { fileRowsOf } from '../../src/reporters/file-rows.ts';
import { renderMarkdown } from '../../src/reporters/markdown.ts';
import { reportOnWork } from '../support/verification.ts';
import { report, result, rule, toHtml, warning } from './reports.ts';

const file = (path, status, fields = {}) => ({ path, status, change: 'modified', depth: 'wired', ...fields });
const at = (path, line = null, side = 'head') => ({ path, line, side, inDiff: line !== null });
const reportWith = (fields, violations = []) => report([result([rule('verification', 95, violations)])], fields);

test('the worst file comes first', () => {
  const changes = ['not_code', 'tested', 'no_session', 'untested', 'changed_after_test'].map((each) =>
    file(each, each),
  );
  const fields = { changes: [...changes, file('stub', 'tested')], required: [{ path: 'gone', depth: 'missing' }] };
  const rows = fileRowsOf(reportWith(fields, [warning({ location: at('stub', 2) })]));
  expect(rows.map(({ path }) => path).join(' ')).toBe(
    'gone stub changed_after_test untested no_session tested not_code',
  );
});

test.each([renderConsole, renderMarkdown])('%o shows files, notes and locations', (render) => {
  const changes = [file('src/b.rb', 'tested', { previousPath: 'src/a.rb', depth: 'exists', note: 'not analysed' })];
  const violations = [at('src/b.rb', 7), at('src/c.rb', 3, 'base')].map((location) => warning({ location }));
  const text = render(reportWith({ changes }, violations)).replaceAll('`', '');
  expect(text).toContain('src/b.rb (was src/a.rb)');
  expect(text).toContain('exists (not analysed)');
  expect(text).toContain('src/b.rb:7, src/c.rb:3 (removed)');
  expect(text).toContain('a test run passed after the last change');
  expect(render(reportWith({}))).not.toMatch(/changed files/i);
});

test('3,000 files are counted, folded and cut to fit', () => {
  const changes = Array.from({ length: 3000 }, (_, index) =>
    file(`src/${index}.js`, index % 3 ? 'tested' : 'untested'),
  );
  const markdown = renderMarkdown(reportWith({ changes }), { maxBytes: 20_000 });
  const rows = markdown.match(/`src\//g).length;
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(20_000);
  expect(Buffer.byteLength(markdown)).toBeGreaterThan(19_500);
  expect(markdown).toContain('3000 changed files: 1000 untested, 2000 tested.');
  expect(markdown).toContain('<summary>2990 more files</summary>');
  expect(markdown).toContain(` ${3000 - rows} files`);
  expect(renderConsole(reportWith({ changes }))).toContain('… and 2980 more files');
});

test.each(['a|b.js', '`<img src=x>`.js', '[a](http://x.test).js', '@octo/#12.js', 'a\n::error::b\u001b[2J.js'])(
  'the path %j stays text',
  (path) => {
    const shown = reportWith({ changes: [file(path, 'untested', { previousPath: path })] }, [
      warning({ location: at(path, 1) }),
    ]);
    const html = toHtml(renderMarkdown(shown));
    expect(html).not.toMatch(/<img|<a (?!href="https:\/\/github\.com\/org\/)/);
    expect(html).toContain('<td align="left">untested</td>\n<td align="left">wired</td>');
    expect(renderConsole(shown)).not.toMatch(/^\s*::|[^\P{Cc}\n]/mu);
  },
);

test.each(['error', 'warning'])('a required file that never was has the sign of its %s', async (severity) => {
  const rules = { verification: { required_files: ['CHANGELOG.md'], severity: { missing: severity } } };
  const [row] = fileRowsOf(await reportOnWork([{ write: 'README.md', content: '# Shop' }], { config: { rules } }));
  expect(row).toMatchObject({ path: 'CHANGELOG.md', severity });
});
