import { describe, expect, test } from 'vitest';
import { BUILT_IN_SIGNALS } from '../../src/config/agent-signals.ts';
import { pullSignal } from '../../src/github/agent-signals.ts';
import { createClient } from '../../src/github/client.ts';
import { waiverLinesOf } from '../../src/github/waivers/lines.ts';
import { readWaivers } from '../../src/github/waivers/reviews.ts';
import { gitHubWith } from '../support/github/gate.ts';

const WAIVE = '/agent-governance waive';
const LINE = `${WAIVE} 3f9a1c07 Known flake`;
const pull = { number: 1, headBranch: 'feature', author: 'author', labels: [] };

async function connected(options) {
  const fake = await gitHubWith(options);
  const repo = { owner: 'octo', repo: 'demo' };
  return {
    fake,
    github: createClient({ token: 'dummy-token', repo, baseUrl: fake.url, fetch, sleep: async () => {} }),
  };
}

describe('a line', () => {
  test.each([
    LINE,
    `\ufeffLooks fine.\r\n\r\n  ${LINE}  \r\nThanks`,
    '/Agent-Governance  WAIVE\t3F9A1C07: Known flake',
    `${WAIVE} \`3f9a1c07\` Known flake`,
    `> It failed\n\n${LINE}`,
    `\`\`\`sh\nnpm test\n\`\`\`\n${LINE}`,
    `\`\`\`npm test\`\`\` fails\n${LINE}`,
    `<!-- a note -->\nThe \`<pre>\` is fine.\n${LINE}`,
  ])('waives: %j', (body) => {
    expect(waiverLinesOf(body)).toEqual({ lines: [{ ids: ['3f9a1c07'], reason: 'Known flake' }], problems: [] });
  });

  test.each([
    [`> ${LINE}`, 'quotation'],
    [`> They wrote:\n${LINE}`, 'quotation'],
    [`\`\`\`\n${LINE}\n\`\`\``, 'code block'],
    [`\`\`\`\`\n\`\`\`\n${LINE}`, 'code block'],
    [`- ~~~\n  ${LINE}`, 'code block'],
    [`    ${LINE}`, 'code block'],
    [`<pre>\n${LINE}\n</pre>`, 'code block'],
    [`<!-- a --> <!--\n${LINE}\n-->`, 'HTML comment'],
    [`\`${LINE}\``, 'start its line'],
    [`Do not write ${LINE}`, 'start its line'],
    [`${WAIVE} 3f9a1c07\nKnown flake`, 'no reason'],
    [`${WAIVE} 3f9a1c07 <reason>`, 'no reason'],
    [`${WAIVE} 3f9a1c07,b20c44e1 -`, 'no reason'],
    [`${WAIVE} 3f9a1c07a Known flake`, 'eight hex digits'],
    [`${WAIVE} all Known flake`, 'eight hex digits'],
  ])('does not waive: %j', (body, why) => {
    expect(waiverLinesOf(body)).toEqual({ lines: [], problems: [expect.stringContaining(why)] });
  });

  test('names several findings, and a review holds several lines', () => {
    expect(waiverLinesOf(`${WAIVE} 00000001,00000002, 00000003 Same cause\r\n${LINE}`).lines).toEqual([
      { ids: ['00000001', '00000002', '00000003'], reason: 'Same cause' },
      { ids: ['3f9a1c07'], reason: 'Known flake' },
    ]);
  });
});

describe('a review', () => {
  const collaborators = { lead: 'maintain', owner: 'admin', author: 'admin', helper: 'triage', 'ci[bot]': 'write' };
  async function read(review, { earlier = [], ...options } = {}) {
    const reviews = [...earlier, { user: 'lead', state: 'COMMENTED', body: LINE, ...review }];
    const { github } = await connected({ collaborators, reviews, ...options });
    const { granted, diagnostics } = await readWaivers(github, {
      pull,
      ids: new Set(['3f9a1c07']),
      allowAuthor: false,
    });
    return { waiver: granted.get('3f9a1c07'), said: diagnostics.map(({ message }) => message) };
  }
  const refusing = (path, status = 403) => ({ faults: [{ path, status, times: 9 }] });

  test.each([
    [{}, {}],
    [{ user: 'owner', state: 'APPROVED' }, {}],
    [{ state: 'CHANGES_REQUESTED', editors: ['lead'] }, {}],
    [{}, refusing(/graphql$/, 501)],
    [{}, { plain: true }],
    [{}, { earlier: Array.from({ length: 120 }, () => ({ state: 'COMMENTED', body: LINE })) }],
  ])('waives: %j', async (review, options) => {
    const waiver = { by: review.user ?? 'lead', reason: 'Known flake' };
    expect(await read(review, options)).toEqual({ waiver, said: [] });
  });

  test.each([
    [{ state: 'DISMISSED' }, 'dismissed'],
    [{ state: 'PENDING' }, 'not submitted'],
    [{ user: 'ci[bot]' }, 'only a person'],
    [{ user: 'author' }, 'allow_author'],
    [{ user: 'helper' }, 'write access'],
    [{ user: 'stranger' }, 'write access'],
    [{ editors: ['author'] }, 'edited'],
    [{ editors: ['author', 'lead'] }, 'edited'],
    [{ editors: [null] }, 'edited'],
    [{ editors: ['author', ...Array(100).fill('lead')] }, 'edited'],
    [{ user: 'gone' }, 'could not be verified', { collaborators: { gone: null } }],
    [{ body: `${WAIVE} 00000000 Known flake` }, '`00000000`'],
    [{}, 'pull-requests: read', refusing(/reviews$/)],
    [{}, 'could not be verified', refusing(/permission$/)],
    ...[403, 404, 500, 502, 503].map((status) => [{}, 'who edited', refusing(/graphql$/, status)]),
    [{ node_id: undefined }, 'who edited', refusing(/reviews\/\d+$/, 404)],
    [{}, 'could not be verified', refusing(/permission$/, 501)],
    [{ user: 'stranger' }, 'write access', { plain: true }],
  ])('does not waive: %j, %s', async (review, why, options) => {
    expect(await read(review, options)).toEqual({ waiver: undefined, said: [expect.stringContaining(why)] });
  });
});

test.each([
  [{ headBranch: 'Claude/issue-3/fix' }, '', 'the branch', 0],
  [{ author: 'devin-ai-integration[bot]' }, '', 'the author', 0],
  [{ headBranch: 'devin/1766000000-fix-login' }, '', 'the branch', 0],
  [{ headBranch: 'devin/412-fix-login' }, 'Fix', null, 1],
  [{ headBranch: 'jules/fix-login' }, 'Fix', null, 1],
  [{ labels: ['bug', 'Codex'] }, '', 'the label', 0],
  [{}, 'Fix\r\n\r\nCo-Authored-By: Claude Opus <noreply@anthropic.com>\r\n', 'the trailer', 1],
  [{}, 'Fix\n\nCo-authored-by: Claude Martin <claude@example.com>', null, 1],
  [{}, 'Stop mailing noreply@anthropic.com', null, 1],
  [{ headBranch: 'fix/cursor/blink', author: 'claudeb' }, 'Fix', null, 1],
])('the agent signal of %j with the commit %j is %s', async (fields, commitMessage, signal, requests) => {
  const { fake, github } = await connected({ pulls: [{ commitMessage }] });
  const found = await pullSignal(github, { ...pull, ...fields }, BUILT_IN_SIGNALS);
  expect(found).toEqual(signal && expect.stringContaining(signal));
  expect(fake.requests).toHaveLength(requests);
});
