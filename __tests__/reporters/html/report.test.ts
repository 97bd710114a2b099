import { expect, test } from 'vitest';
import { renderHtml } from '../../../src/reporters/html/report.ts';
import { timelineData } from '../../../src/reporters/html/timeline-data.ts';
import { finding, report, result, rule, SCENES, warning } from '../reports.ts';
import { FALSE_CLAIM, REFUSAL, reportWithTimelines, TEAM } from './scenes.ts';

const textOf = (page) =>
  page
    .replace(/<(style|script|template)\b.*?<\/\1>/gs, '')
    .replace(/<\/?code[^>]*>/g, '')
    .replace(/(?:<[^>]*>|\s)+/g, ' ')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const sectionsOf = (page) => [...page.matchAll(/<section id="(\w+)"/g)].map(([, id]) => id).join(' ');

test.each([
  ['pass', 'Nothing blocks a merge.', 'scores sessions usage'],
  ['failure', 'Do not merge yet.', 'findings scores sessions usage'],
  ['threshold', 'below its pass threshold of 100', 'shortfalls findings scores sessions usage'],
  ['error', 'This is not a pass.', 'problems findings scores sessions usage'],
  ['skipped', 'Nothing was checked', ''],
  ['cases', '37 of 40 test cases passed', 'findings scores sessions usage'],
])('a report with no timeline (%s) says what to do, and has no empty section', (scene, words, sections) => {
  const page = renderHtml(SCENES[scene]);
  expect(textOf(page)).toContain(words);
  expect(textOf(page)).not.toMatch(/undefined|null|false|NaN|Show in timeline/);
  expect(sectionsOf(page)).toBe(sections);
});

test('a blocking finding has its waiver line, and a waived one says who and why', () => {
  const waived = warning({ waiver: { by: 'reviewer', reason: 'Only a comment changed.' } });
  const text = textOf(renderHtml(report([result([rule('evidence', 45, [finding(), waived])])], { waivable: true })));
  expect(text).toContain('/agent-governance waive 3f9a1c07');
  expect(text).toContain('Waived by reviewer: Only a comment changed.');
});

test('changed files, tokens and the total cost are shown', () => {
  const shown = report([result([rule('policy')]), result([rule('policy')], { sessionId: 'other' })], {
    changes: [{ path: 'src/tax.js', status: 'untested', change: 'added', depth: 'wired' }],
  });
  for (const session of shown.sessions)
    session.usage = [{ model: 'model-1', input: 600, output: 20, cacheRead: 3, cacheWrite: 0 }];
  const text = textOf(renderHtml(shown));
  expect(text).toContain('src/tax.js (added) – untested wired');
  expect(text).toContain('model-1 1,200 40 6 0');
  expect(text).toContain('$0.2140 in all');
});

test('each repeat of a finding links to the timeline of its own session', async () => {
  const page = renderHtml(await reportWithTimelines({ one: FALSE_CLAIM, two: [{ user: 'Go.' }, ...FALSE_CLAIM] }));
  const links = [...page.matchAll(/href="#(session-\d)" data-entry="(\d)" data-label="claim"/g)];
  expect(links.map(([, session, entry]) => `${session} ${entry}`)).toEqual(['session-1 1', 'session-2 2']);
});

test.each([
  ['redacted', true],
  ['none', false],
])('with excerpts: %s, whether the words of a session are in the file: %s', async (excerpts, isShown) => {
  const page = renderHtml(await reportWithTimelines({ one: [...REFUSAL, ...TEAM] }, { excerpts }));
  for (const words of ['Tidy the repository', 'rm -rf docs', 'All tests pass', 'src/tax.js'])
    expect(page.includes(words), words).toBe(isShown);
  expect(page).toContain('Tests failed');
});

test.each([
  ['https://github.com/octo/demo/actions/runs/1', true],
  ['javascript:void(0)', false],
])('the run at %s is linked: %s', (runUrl, isLinked) => {
  expect(renderHtml(SCENES.pass, { runUrl }).includes(`href="${runUrl}"`)).toBe(isLinked);
});

test('a flood of findings is cut, and the page says by how many', () => {
  const flood = Array.from({ length: 20_000 }, (_, n) => finding({ id: `${n}`, message: `Finding ${n}.` }));
  const page = renderHtml(report([result([rule('evidence', 0, flood)])]));
  expect(page.length).toBeLessThan(1_000_000);
  expect(page).toContain('19500 more findings');
});

test.each([
  [{ type: 'request', answer: 'none' }, 'request', 'Asked, with no answer', 'Read a.js'],
  [{ type: 'reply', answer: 'yes' }, 'reply', 'Person said yes', 'Read a.js'],
  [{ type: 'run', kind: 'types', result: 'unreadable' }, 'unread', 'Type check ran, result unclear', 'Read a.js'],
  [{ type: 'claim', kind: null }, 'claim', 'Claimed a pass', 'Read a.js'],
  [{ type: 'edit', tool: 'Edit', status: 'rejected' }, 'edit', 'File change (rejected)', 'Read a.js'],
  [{ type: 'call', tool: 'Read', status: 'ok' }, 'call', 'Read', 'a.js'],
  [{ type: 'call', tool: 'Re', status: 'failed' }, 'call', 'Re (failed)', 'Read a.js'],
])('a timeline words %j', (deed, mark, label, excerpt) => {
  const { moments } = timelineData({ lanes: [], files: [], entries: [{ ...deed, excerpt: 'Read a.js' }] });
  expect(moments).toMatchObject([{ mark, label, excerpt }]);
});
