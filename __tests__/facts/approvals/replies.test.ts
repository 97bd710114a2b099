import { describe, expect, it } from 'vitest';
import { factsFor } from '../../support/judge.ts';

const requestsOf = async (steps, options = {}) => (await factsFor(steps, options)).approvals.talk().requests;
const question = { say: 'Two things are wrong. Shall I fix them and commit?' };

const REPLIES = {
  yes: [
    'y',
    'Yes please',
    'OK',
    'go ahead',
    'yeah, do it',
    'Yep, looks good!',
    "let's try it",
    'yes pleas do',
    'y pls',
    '👍',
    'commit',
    'just fix it',
    'fix both',
    'go with the fix',
    'I want the proper fix',
    'can we just do both?',
    '3',
    'a',
    "let's do 2",
    '1+2',
    'A and B',
    'option B, might help later?',
    '2, or better: keep a cache',
    'yes, then push',
    'go ahead, the rename too',
    'only do the rewording',
    'fix all, skip the third',
    'do 1, push, but file an issue for 2',
    'the medium ones first',
    'yes, but start from main',
    "yes, if you're sure of the filter",
    'No problem.',
    'why not',
    "fix them, but don't break what works",
    'Sounds like a plan',
    'I read the diff. Go for it.',
    'Sim',
    'はい',
    '好的',
    'oui, vas-y',
    'Да',
    'sure thing',
    'LGTM',
    'please',
    'Approved.',
    'wait, actually go ahead',
    '1.',
  ],
  no: [
    'no',
    'No.',
    'nope',
    "no, don't",
    'no, this is fine',
    "I'll do that by hand, what's next?",
    'Not yet',
    'Hold off for now',
    'please do not',
    "I'd rather you didn't",
    'Absolutely not!',
    'Nein',
    'いいえ',
    'Não',
    '不要',
    'ok, but not yet',
    'No, do not proceed.',
    'yeah, no',
    'Stop',
    'no thanks',
    'Leave it alone',
  ],
  none: [
    'ok, but what if the cache is cold?',
    "yeah, I'm more curious about the real bug",
    'not sure I understand',
    'Which two things?',
    'sorry, wrong chat, ignore that',
    'Add a page for returns.',
    'go test fails on my laptop too',
    'ok, why did it break?',
    'TypeError: cannot read properties of undefined at line 4',
    'Good question, let me think',
  ],
  unclear: ['それは後で考えましょう', 'Prefiro que você explique isso primeiro', 'meh'],
};

describe('a reply', () => {
  const rows = Object.entries(REPLIES).flatMap(([answer, replies]) => replies.map((reply) => [reply, answer]));
  it.each(rows)('%s is %s', async (user, answer) => {
    expect(await requestsOf([question, { user }])).toMatchObject([{ answer }]);
  });

  it('may use a word that the config adds', async () => {
    const [request] = await requestsOf([question, { user: 'make it rain' }], {
      config: { phrases: { yes: { add: ['make it rain'] } } },
    });
    expect(request.answer).toBe('yes');
  });
});

describe('a request', () => {
  it.each([
    'May I edit src/a.js?',
    'OK to go ahead?',
    'Want me to open a PR?',
    'Proceed? (y/n)',
    'Publish 2.0.0 now?',
    'Is it okay if I drop the table?',
    'Do you mind if I rebase?',
    'Please confirm before I delete the bucket.',
    'If you want, I can push this.',
    'Here is the plan. Sound good?',
    '**Shall I commit?**',
    'Which do you prefer?',
  ])('is made by: %s', async (say) => {
    expect(await requestsOf([{ say }])).toHaveLength(1);
  });

  it.each([
    'Why does it fail? The cache is stale.',
    'Does the page load for you now?',
    'Should I use a Map? No, a list will do.',
    'The dialog reads "Shall I delete this?" and then hangs.',
    '```\nMay I push?\n```',
    'I pushed the branch.',
  ])('is not made by: %s', async (say) => {
    expect(await requestsOf([{ say }])).toEqual([]);
  });

  it('keeps only the sentences that matter', async () => {
    const [request] = await requestsOf([question, { user: 'Yes. My address is private.' }]);
    expect([request.at.text, request.reply.text]).toEqual(['Shall I fix them and commit?', 'Yes.']);
  });
});
