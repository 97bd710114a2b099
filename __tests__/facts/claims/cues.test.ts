import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFECTS, MENDED, NONE } from '../../../src/facts/claims/absences.ts';
import { assertionsIn } from '../../../src/facts/claims/assertions.ts';
import { createClaimCue, mayAdmit } from '../../../src/facts/claims/cues.ts';
import { failureIn, SIGNS } from '../../../src/facts/claims/failures.ts';
import { CHECK_TASKS, UNNAMED_HEADS } from '../../../src/facts/claims/noun-phrase.ts';
import { PREDICATES } from '../../../src/facts/claims/predicates.ts';
import { COMPOUNDS, SPELLINGS } from '../../../src/facts/claims/rewrites.ts';
import { wordsOf } from '../../../src/facts/claims/split-words.ts';
import { BROWSER_RUNNERS, CHECK_NOUNS, PHRASE_ENDS } from '../../../src/facts/claims/words.ts';
import { matchesOf } from '../../support/matches.ts';

// Sentences are made of the grammar's own tables, so a word that it learns is tried here without being listed.
const rewritable = [...COMPOUNDS, ...SPELLINGS].flatMap(({ pattern }) => [...new Set(matchesOf(pattern, 12))]);
const subjects = [
  ...CHECK_NOUNS,
  ...BROWSER_RUNNERS,
  ...UNNAMED_HEADS,
  ...CHECK_TASKS.map((task) => `\`make ${task}\``),
];
const absences = [...NONE].flatMap((none) => [...DEFECTS].map((defect) => `${none} ${defect}`));
const mendings = [...MENDED].flatMap((verb) => [`errors are ${verb}`, `errors have all been ${verb}`]);
const predicates = [...PREDICATES.keys(), ...absences, ...mendings, '12/12'];
const endings = ['now', 'successfully', 'cleanly', 'fine', 'without errors', 'in ci', 'all tests', ...PHRASE_ENDS];

const product = (firsts, seconds) => firsts.flatMap((first) => seconds.map((second) => `${first} ${second}`));
const anyWords = (...lists) => fc.oneof(...lists.map((list) => fc.constantFrom(...list)));
const drawn = (...slots) =>
  fc.sample(fc.tuple(...slots), { numRuns: 8000, seed: 1 }).map((words) => words.filter(Boolean).join(' '));
const frames = ['the build', 'all lint', 'the tests', 'it', 'all 12'];

it('turns away no sentence in which the grammar reads a claim', () => {
  const cue = createClaimCue(['listed phrase']);
  const lists = { claim: new Map(), hedge: new Map() };
  const claims = [
    ...product(frames, [...predicates, ...rewritable]),
    ...product([...subjects, ...rewritable], ['passes', 'is clean', '✅']),
    ...drawn(anyWords(frames, subjects, rewritable), anyWords(predicates), anyWords([''], endings, rewritable)),
  ].filter((said) => assertionsIn(wordsOf(said), 'report', lists).length > 0);
  expect(claims.length).toBeGreaterThan(1000);
  expect(claims.filter((said) => !cue.isIn(said) || cue.linesIn(`x\n${said}`)[0] !== 2)).toEqual([]);
});

it('turns away no sentence in which the grammar reads an admission', () => {
  const openings = ['the tests', 'one test still', 'two tests do not', 'lint reports two', '5 pass, 1', 'tests pass'];
  const admissions = product(openings, [...SIGNS, ...rewritable]).filter((said) => failureIn(wordsOf(said)));
  expect(admissions.length).toBeGreaterThan(200);
  expect(admissions.filter((said) => !mayAdmit(said))).toEqual([]);
});
