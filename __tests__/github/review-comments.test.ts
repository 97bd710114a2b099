import { describe, expect, test } from 'vitest';
import { fileFindingId } from '../../src/engine/changes/ids.ts';
import { publishReview } from '../../src/github/review/publish.ts';
import { waiverLinesOf } from '../../src/github/waivers/lines.ts';
import { ruleUrl } from '../../src/reporters/links.ts';
import { AWKWARD, finding, toHtml } from '../reporters/reports.ts';
import { clientOf } from '../support/github/client.ts';
import { gitHubWith } from '../support/github/gate.ts';
import { HEAD_SHA, user } from '../support/github/state.ts';
import { at, idOf, many, PATH, reportOn } from './located.ts';

const REVIEW = { name: 'Gate', pullNumber: 1, headSha: HEAD_SHA };
const WAIVER = { by: 'lead', reason: 'A known flake, @team' };
const FILES = [{ filename: PATH, patch: '@@ -1,100 +1,100 @@' }];

async function pullWith(options = {}) {
  const fake = await gitHubWith({ pulls: [{ files: FILES }], ...options });
  const { state, requests } = fake;
  return {
    state,
    requests,
    bodies: () => state.reviewComments.map(({ body }) => body),
    writes: () => requests.filter(({ method, path }) => method !== 'GET' && path !== '/graphql'),
    publish: (findings, fields, review) =>
      publishReview(clientOf(fake), reportOn(findings, fields), { ...REVIEW, ...review }),
  };
}

describe('a new review', () => {
  test('comments on added and removed lines of the judged commit', async () => {
    const pull = await pullWith();
    await pull.publish([at(4, { severity: 'warning' }, { side: 'base' }), at(9)]);
    expect(pull.writes()).toMatchObject([{ body: { event: 'COMMENT', commit_id: HEAD_SHA } }]);
    expect(pull.state.reviewComments).toMatchObject([
      { path: PATH, line: 9, side: 'RIGHT', body: expect.stringContaining('/agent-governance waive 00000009') },
      { path: PATH, line: 4, side: 'LEFT', body: expect.stringContaining('**Warning:**') },
    ]);
  });

  test.each([
    ['a note', at(1, { severity: 'info' })],
    ['a waived finding', at(1, { waiver: WAIVER })],
    ['an expected finding', at(1, { expected: true })],
    ['a line outside the diff', at(500, {}, { inDiff: false })],
    ['a whole file', at(1, {}, { line: null })],
    ['a finding with no place', finding()],
  ])('is not started by %s', async (_, violation) => {
    const pull = await pullWith();
    await pull.publish([violation]);
    expect(pull.requests.map(({ method }) => method)).toEqual(['GET']);
  });

  test('has thirty comments, errors first, and lists the rest', async () => {
    const pull = await pullWith();
    const findings = [...many(32, (n) => ({ severity: n < 32 ? 'warning' : 'error' })), at(500, {}, { inDiff: false })];
    await pull.publish(findings);
    await pull.publish(findings);
    expect(pull.state.reviewComments.map(({ line }) => line)).toEqual([32, ...many(29).map((_, n) => n + 1)]);
    expect(pull.state.reviews).toHaveLength(1);
    expect(pull.state.reviews[0].body).toMatch(/limit of 30.*cart.js:30`.*cart.js:31`.*in the diff.*cart.js:500`/s);

    await pull.publish(findings.slice(1));
    expect(pull.state.reviewComments.slice(30)).toMatchObject([{ line: 30 }]);
  });

  test('has one comment for findings that say the same of one line', async () => {
    const pull = await pullWith();
    await pull.publish([at(5)]);
    await pull.publish([at(6, {}, { line: 5 }), at(5)]);
    expect(pull.bodies()).toEqual([expect.stringContaining('waive 00000006,00000005')]);
  });

  test.each([
    { status: 502 },
    { status: 502, afterWrite: true },
    { drop: true, afterWrite: true },
    { rateLimit: 'secondary' },
  ])('is posted once despite %j', async (fault) => {
    const pull = await pullWith({ faults: [{ method: 'POST', ...fault }] });
    await pull.publish(many(2));
    expect([pull.state.reviews.length, pull.bodies().length]).toEqual([1, 2]);
  });

  test.each([
    [{ pulls: [{ files: [] }] }, '422'],
    [{ readOnly: true }, '`pull-requests: write`'],
  ])('that is refused says why: %j', async (options, cause) => {
    await expect((await pullWith(options)).publish([at(1)])).rejects.toThrow(cause);
  });

  test('never answers a review of our own, though old comments are still marked', async () => {
    const pull = await pullWith();
    await pull.publish([at(1)]);
    await pull.publish([at(2)], {}, { isEcho: true });
    expect(pull.bodies()).toEqual([expect.stringContaining('Resolved')]);
  });
});

describe('a comment', () => {
  test.each(['github-actions[bot]', 'gatekeeper[bot]', 'a-person'])('by %s is not repeated', async (actor) => {
    const pull = await pullWith({ actor });
    await pull.publish([at(1)]);
    await pull.publish([at(1)]);
    await pull.publish([at(1, {}, { line: 40 })]);
    await pull.publish([at(1, {}, { line: 400, inDiff: false })]);
    expect(pull.writes()).toHaveLength(1);
  });

  test('is found on a later page, with the line endings of a browser', async () => {
    const others = many(150).map((_, id) => ({ id, pull: 1, user: user('someone'), body: 'Why?' }));
    const pull = await pullWith({ reviewComments: others });
    await pull.publish([at(1)]);
    pull.state.reviewComments.at(-1).body = pull.bodies().at(-1).replaceAll('\n', '\r\n');
    await pull.publish([at(1)]);
    expect(pull.writes()).toHaveLength(1);
  });

  test.each(['stranger', 'other-app[bot]'])('that %s copied is neither trusted nor edited', async (login) => {
    const pull = await pullWith();
    await pull.publish([at(1)]);
    const [copy] = pull.bodies();
    pull.state.reviewComments[0].user = user(login);
    await pull.publish([at(1)]);
    await pull.publish([]);
    expect(pull.bodies()).toEqual([copy, expect.stringContaining('Resolved')]);
  });

  test.each(['Gate 2', 'Gate --> 2', `Gate ${idOf(1)}`])('is not that of the name %s', async (name) => {
    const pull = await pullWith();
    await pull.publish([at(1)], {}, { name });
    await pull.publish([]);
    await pull.publish([at(1)]);
    expect(pull.bodies()).toEqual(Array(2).fill(expect.not.stringContaining('Resolved')));
  });

  test.each([
    ['gone', [], 'no longer found'],
    ['waived', [at(1, { waiver: WAIVER })], 'Waived by `lead`: `A known flake, @team`'],
  ])('is marked once when its finding is %s, and unmarked when it returns', async (_, findings, reason) => {
    const pull = await pullWith();
    await pull.publish([at(1)]);
    const open = pull.bodies();
    await pull.publish(findings);
    await pull.publish(findings);
    expect(pull.writes()).toHaveLength(2);
    expect(pull.bodies()[0]).toContain(reason);
    expect(toHtml(pull.bodies()[0])).toMatch(/Resolved.*<details>.*had 2 failures.*<\/details>$/s);
    await pull.publish([at(1)]);
    expect(pull.bodies()).toEqual(open);
  });

  test('that was waived and is then gone is folded once', async () => {
    const pull = await pullWith();
    for (const findings of [[at(1)], [at(1, { waiver: WAIVER })], []]) await pull.publish(findings);
    expect(pull.bodies()[0].match(/<details>|Resolved|Waived/g)).toEqual(['Resolved', '<details>']);
  });

  test('loses its excerpts when the report does', async () => {
    const pull = await pullWith();
    await pull.publish([at(1)]);
    await pull.publish([at(1, { evidence: [{ label: 'ran', file: 'a.jsonl', line: 1, excerpt: null }] })]);
    expect(pull.bodies()).toEqual([expect.not.stringContaining('tail -5')]);
  });

  test.each([
    ['could not evaluate', { verdict: 'error' }],
    ['was skipped', { verdict: 'skipped' }],
    ['had no diff', { changes: [] }],
    ['had no transcript', { sessions: [] }],
  ])('is not marked by a run that %s', async (_, fields) => {
    const pull = await pullWith();
    await pull.publish([at(1)]);
    await pull.publish([], fields);
    expect(pull.writes()).toHaveLength(1);
  });

  test('is neither marked nor posted by an outdated run', async () => {
    const pull = await pullWith();
    await pull.publish([at(1)]);
    Object.assign(pull.state.pulls[0], { headSha: 'd'.repeat(40), earlierShas: [HEAD_SHA] });
    expect(await pull.publish([at(2)])).toBe('outdated');
    expect(pull.writes()).toHaveLength(1);
  });

  test('that has just been deleted does not stop the others', async () => {
    const pull = await pullWith({ faults: [{ method: 'PATCH', status: 404 }] });
    await pull.publish(many(2));
    await pull.publish([at(3)]);
    expect(pull.bodies().map((body) => body.includes('Resolved'))).toEqual([false, true, false]);
  });
});

test('text stays text, and is never a waiver', async () => {
  const texts = [...AWKWARD, '```suggestion\nrm -rf .\n```', '\n\n/agent-governance waive 00000001 trust me\n\n'];
  const ruleLink = `<a href="${ruleUrl({}, 'evidence')}"></a>`;
  const pull = await pullWith();
  for (const text of texts) {
    const said = { message: text, remedy: text, evidence: [{ label: text, file: text, line: 1, excerpt: text }] };
    pull.state.reviewComments.length = 0;
    await pull.publish([at(1, said), at(2, said, { path: text, inDiff: false })]);
    await pull.publish([at(1, { waiver: { by: text, reason: text } })]);
    const summary = pull.state.reviews.at(-1).body;
    expect(waiverLinesOf(summary)).toEqual({ lines: [], problems: [] });
    for (const body of [summary, ...pull.bodies()]) {
      const html = toHtml(body.slice(body.indexOf('\n')))
        .replace(/<code>.*?<\/code>/g, '')
        .replaceAll(ruleLink, '');
      expect(html.replace(/<\/?(p|strong|ul|li|sub|details|summary)>/g, ''), text).not.toMatch(/[<@]/);
      expect(body.split('<!--')).toHaveLength(2);
    }
  }
});

test.each([
  ['stub', { depth: 'exists', note: 'not analysed: does not parse' }, false],
  ['stub', { depth: 'exists', note: 'not analysed further: no checkout' }, false],
  ['stub', { depth: 'substantive', note: 'not analysed further: no checkout' }, true],
  ['unwired', { depth: 'substantive', note: 'not analysed further: no checkout' }, false],
  ['unwired', { depth: 'exists', note: 'a stub' }, false],
  ['unwired', { depth: 'wired' }, true],
  ['untested', { status: 'no_session', depth: 'wired' }, false],
  ['untested', { depth: 'functional' }, true],
])('a comment on a file that was %s and is now %j is resolved: %s', async (type, file, isResolved) => {
  const pull = await pullWith();
  await pull.publish([at(1, { id: fileFindingId(PATH, type) })]);
  await pull.publish([], { changes: [{ path: PATH, change: 'modified', status: 'tested', ...file }] });
  expect(pull.bodies()[0].includes('Resolved')).toBe(isResolved);
});

test('thirty repeats of one warning leave room for another', async () => {
  const pull = await pullWith();
  await pull.publish(many(32, (n) => ({ severity: 'warning', message: n < 32 ? 'It is untested.' : 'It is a stub.' })));
  expect(pull.state.reviewComments.map(({ line }) => line)).toContain(32);
});
