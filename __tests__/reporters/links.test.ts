import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { originOf } from '../../src/action/origin.ts';
import { annotationText } from '../../src/reporters/annotation-text.ts';
import { renderConsole } from '../../src/reporters/console.ts';
import { ruleUrl } from '../../src/reporters/links.ts';
import { renderMarkdown } from '../../src/reporters/markdown.ts';
import { findingComment } from '../../src/reporters/review-text.ts';
import { RULES } from '../../src/rules/registry.ts';
import { finding, report, result, rule, SCENES } from './reports.ts';

const HOME = 'https://github.com/org/agent-governance/blob/v1/';

function expectPage(url) {
  const [path, anchor] = url.replace(HOME, '').split('#');
  const headings = readFileSync(path, 'utf8').match(/^#+ .*/gm);
  if (anchor)
    expect(headings.map((each) => each.replace(/^#+ /, '').replaceAll(' ', '-').toLowerCase())).toContain(anchor);
}

test.each([
  ...RULES.map(({ id }) => [id, undefined, `rules/${id}.md`]),
  ['transcript', 'missing', 'waivers.md#when-there-is-no-transcript'],
  ['transcript', 'unrelated', 'waivers.md#when-the-transcripts-are-of-other-work'],
  ['behavior', 'no_session', 'test-cases.md#which-sessions-a-case-applies-to'],
  ['behavior', 'run_failed', 'run.md#when-a-case-cannot-be-run'],
  ['no_friday_deploys', 'forbidden', 'custom-rules.md'],
])('%s/%s links to a page that exists', (id, type, page) => {
  expect(ruleUrl({}, id, type)).toBe(`${HOME}docs/${page}`);
  expectPage(ruleUrl({}, id, type));
});

test('so does every other link of the comment', () => {
  const changes = [{ path: 'a.js', status: 'tested', change: 'added', depth: 'wired' }];
  const urls = renderMarkdown({ ...SCENES.failure, waivable: true, changes }).match(/https:[^)]+/g);
  expect(urls.length).toBeGreaterThan(5);
  for (const url of urls) expectPage(url);
});

test.each([
  ['https://github.com', 'acme/gate', 'release/2', 'https://github.com/acme/gate/blob/release/2/'],
  ['https://github.com', '', '', HOME],
  ['https://git.example', 'acme/gate', 'v2', HOME],
  ['https://github.com', 'acme/gate', 'v2)<img src=x>', HOME],
  ['https://github.com', 'acme/gate', 'v2/../../other', HOME],
])('run on %s from %j at %j, links start with %s', (server, repository, ref, start) => {
  const origin = originOf({ GITHUB_SERVER_URL: server, GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref });
  expect(ruleUrl(origin, 'policy')).toBe(`${start}docs/rules/policy.md`);
});

test.each([
  {},
  { severity: 'warning' },
  { severity: 'info' },
  { expected: true },
  { waiver: { by: 'lead', reason: 'Known.' } },
])('a finding with %j has its remedy and its link', (fields) => {
  const first = finding(fields);
  const given = report([result([rule('evidence', 45, [first])])]);
  const placed = { rule: 'evidence', first, ids: [first.id] };
  const texts = [renderMarkdown(given), renderConsole(given), annotationText(placed, given)];
  for (const text of [...texts, findingComment(placed, given, 'Gate')]) {
    expect(text).toContain(first.remedy);
    expect(text).toContain(`${HOME}docs/rules/evidence.md`);
  }
});
