import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { render } from '../../src/reporters/formats.ts';
import { reportOn } from '../support/judge.ts';
import { sessionOf } from '../support/session.ts';

function series(agent, scores, more = {}) {
  const points = scores.map((score, day) => ({
    createdAt: new Date(Date.UTC(2026, 2, day + 1, 9, 30)).toISOString(),
    headSha: null,
    verdict: score === null ? 'error' : 'pass',
    total: 3,
    passed: 2,
    score,
    passRate: score === null ? null : 66.67,
    cost: 1.5,
    ...more,
  }));
  return { agent, model: 'small', points };
}
const shown = async (trend, format) => render({ ...(await reportOn([sessionOf([{ say: 'Hello.' }])])), trend }, format);
const chartsIn = (page) => page.match(/<svg[^>]*role="img".*?<\/svg>/gs) ?? [];

test('the console and Markdown list each run, with the change in score', async () => {
  const trend = [series('build', [90, 82.5, null, 99.99])];
  expect(await shown(trend, 'console')).toContain(
    [
      'Trend: build · small',
      '  Run (UTC)         Whole run  Mean score   Pass rate    Cost',
      '  2026-03-01 09:30  pass       90           66.7% (2/3)  $1.50',
      '  2026-03-02 09:30  pass       82.5 (-7.5)  66.7% (2/3)  $1.50',
      '  2026-03-03 09:30  error      -            -            $1.50',
      '  2026-03-04 09:30  pass       99.9         66.7% (2/3)  $1.50',
    ].join('\n'),
  );
  expect(await shown(trend, 'markdown')).toContain(
    '| `build` | `small` | 2026-03-02 09:30 | pass | 82.5 (-7.5) | 66.7% (2/3) | \\$1.50 |',
  );
});

test.each(['console', 'markdown'])('%s lists the latest runs, and says so', async (format) => {
  const text = await shown([series('build', Array(12).fill(90))], format);
  expect(text.match(/2026-03-\d\d/g)).toHaveLength(10);
  expect(text).toMatch(/2026-03-12.*The last 10 runs/s);
});

test.each(['console', 'markdown', 'html'])('%s has no trend where the report has none', async (format) => {
  expect(await shown(undefined, format)).not.toContain('Trend');
});

test('each chart is drawn to scale, and says what it shows', async () => {
  const [score, rate, cost] = chartsIn(await shown([series('build', [0, null, 100]), series('plan', [50])], 'html'));
  expect(score).toContain('points="52,162 328,10"');
  expect(score).toContain('Mean score by run. build · small: from 0 to 100 over 2 runs. plan · small: 50.');
  expect(rate).toContain('66.7%');
  expect(cost.match(/(?<=>)\$[\d.]+/g)).toEqual(['$0', '$1', '$2']);
});

test.each([
  ['one run', [series('build', [90])], 3],
  ['runs that cost nothing', [series('build', [90, 90], { cost: 0 })], 3],
  ['no known cost', [series('build', [90], { cost: null })], 2],
  ['errors alone', [series(null, [null], { cost: null })], 0],
  ['more agents than shapes', [...'abcdefgh'].map((name) => series(name, [90])), 3],
])('%s', async (_, trend, count) => {
  const page = await shown(trend, 'html');
  expect(chartsIn(page)).toHaveLength(count);
  expect(chartsIn(page).join()).not.toMatch(/NaN|Infinity|undefined/);
  expect(page.match(/<td class="whole">2026/g)).toHaveLength(trend.flatMap(({ points }) => points).length);
});

test("an agent's name stays text", async () => {
  const trend = [series('"><img src=x>`|\n::error::\u001b[2J', [90])];
  const markdown = await shown(trend, 'markdown');
  const page = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  expect(page + (await shown(trend, 'html'))).not.toContain('<img src=x');
  expect(page).toContain('<td align="right">$1.50</td>');
  const text = await shown(trend, 'console');
  expect([text.includes('\u001b'), /^::/m.test(text)]).toEqual([false, false]);
});
