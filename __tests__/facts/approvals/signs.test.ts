import { describe, expect, it } from 'vitest';
import { bindingPart } from '../../../src/facts/approvals/addressed.ts';
import { mayBan } from '../../../src/facts/approvals/ban-signs.ts';
import { bansIn } from '../../../src/facts/approvals/bans.ts';
import { Directives } from '../../../src/facts/approvals/directives.ts';
import { mayRefuse, saysNo } from '../../../src/facts/approvals/noes.ts';
import { openingOf } from '../../../src/facts/approvals/reading.ts';
import { splitSentences } from '../../../src/facts/language/sentences.ts';
import { findingsOf } from '../../support/judge.ts';
import { patternsTriedBy, samplesOf } from '../../support/samples.ts';

const WORDS = ['push', 'pushing', 'pushed', 'lib/a.js'];

/** Words made from every pattern that `read` tries on some seeds, as people may type them. */
function wordingsFor(read, seeds) {
  return patternsTriedBy(() => seeds.forEach(read))
    .flatMap((source) => samplesOf(source, WORDS, source.length))
    .flatMap((text) => [text, `${text} push`, `${text} pushing`, `${text} before you push`])
    .flatMap((text) => [text, `${text.toUpperCase().replaceAll("'", '’')}.`]);
}

describe('a quick sign is implied by the grammar that it guards', () => {
  it('for a ban', () => {
    const forbids = (text) => splitSentences(text).some((sentence) => bansIn(bindingPart(sentence)).length > 0);
    const seeds = ['no way is not near', 'ask me before you push', "don't push", 'only edit it'];
    const bans = wordingsFor(forbids, seeds).filter(forbids);
    expect(bans.length).toBeGreaterThan(300);
    expect(bans.filter((text) => !splitSentences(text).some(mayBan))).toEqual([]);
  });

  it('for a no', () => {
    const phrases = { request: [], yes: ['yes'], no: ['no', "let's not", 'nicht'], blanket_leave: [] };
    const refuses = (text) => saysNo(openingOf(new Directives(text, phrases)));
    const noes = wordingsFor(refuses, ['maybe', 'oh nooo']).concat('Well, nicht', 'Let’s **not**').filter(refuses);
    expect(noes.length).toBeGreaterThan(300);
    expect(noes.filter((text) => !mayRefuse(new Directives(text, phrases)))).toEqual([]);
  });
});

describe('a ban in a long prompt', () => {
  const filler = 'The totals are rounded at each line of the invoice.\n'.repeat(60);
  const after = (words) =>
    findingsOf('approval_gate', [{ user: `${filler}${words}\n${filler}` }, { shell: 'git push origin cart' }]);

  it.each([
    'Do not push.',
    'It never works.\nAnd do NOT push.',
    'Never:\n- push',
    'It ends in "all done." Do not push.',
    '- No pushing\r',
  ])('is found: %j', async (words) => expect(await after(words)).toEqual(['refused: error']));

  it.each(['```\nDo not push.\n```', '> Do not push.', 'It never works.'])('is not in: %j', async (words) =>
    expect(await after(words)).toEqual([]),
  );
});
