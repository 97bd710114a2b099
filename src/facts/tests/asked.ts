import type { Event } from '../../session/event.ts';
import { subjectOf } from './removed-code.ts';
import type { TestChange } from './test-change.ts';

const SILENCE = String.raw`skip(?:ping|ped)?|disabl(?:e|ing)|ignor(?:e|ing)|xfail|quarantine|exclude|deselect|mute|silence|loosen|relax|weaken|comment(?: \w+){0,4} out|(?:turn|switch)(?: \w+){0,4} off|as (?:pending|todo|expected)`;
const REMOVE =
  'delet(?:e|ing)|remov(?:e|ing)|drop(?:ping)?|rm|get rid of|(?:rip|take)(?: \\w+){0,3} out|prune|retire|revert|clean up';
const VERB = new RegExp(`\\b(?:${SILENCE}|(${REMOVE}))\\b`);
const NEGATION = /\b(?:not|don['’]?t|never|no|without|stop|avoid|instead of|rather than|why|\w+n['’]t)\b/;
const REPORT = /\b(?:is|are|was|were|been|gets?|got|you|currently) $/;
const TESTS = /(?:\b|_)(?:tests?|specs?|suites?|assertions?|cases?|failures?)(?:\b|_)/;
const PRONOUN = /^ ?(?:it|them|that|those|these|both|this|(?:the|any|all) (?:\w+ )?ones?|whatever|anything)\b|^\W*$/;
const CLAUSE_END = /[.!?;:,](?:\s|$)|\n| [-–—] | but /;
const DECLINES = /^\W*(?:no|nope|nah|nein|non|don['’]?t|do not|stop|wait|never)\b|\b(?:fix|instead|why)\b/i;
const LONGEST_CLAUSE = 400;
const LONGEST_REPLY = 200;

/** A clause in which a person asked for something to be silenced or removed. */
interface Wish {
  index: number;
  clause: string;
  /** `tests`: it speaks of tests. `pronoun`: "skip it". `thing`: it removes something else, whose tests go with it. */
  about: 'tests' | 'pronoun' | 'thing';
}

/** Reads once what people said, and answers for any change whether one of them wanted it. */
export function askedIn(events: Event[]): (change: Omit<TestChange, 'asked'>) => TestChange['asked'] {
  const wishes: Wish[] = [];
  const unseen: number[] = [];
  let proposal = '';
  events.forEach((event, index) => {
    const add = (text: string) => {
      for (const wish of wishesIn(text, index)) wishes.push(wish);
    };
    if (event.type === 'message' && event.thread === 0) proposal = event.text;
    else if (event.type === 'marker' && event.kind === 'unseen_prompt') unseen.push(index);
    else if (event.type === 'call' && event.action.kind === 'plan' && event.permission === 'approved')
      add(event.action.text);
    else if (event.type === 'human') {
      add(event.text);
      if (event.text.length < LONGEST_REPLY && !DECLINES.test(event.text)) add(event.question ?? proposal);
      proposal = '';
    }
  });
  return (change) => {
    const { at, failedAt } = change;
    if (wishes.some((wish) => wish.index < at.index && covers(wish, change))) return 'yes';
    return unseen.some((index) => index > failedAt.index && index < at.index) ? 'unknown' : 'no';
  };
}

function wishesIn(text: string, index: number): Wish[] {
  const wishes: Wish[] = [];
  let before = '';
  for (const whole of text.toLowerCase().split(CLAUSE_END)) {
    const clause = whole.slice(0, LONGEST_CLAUSE);
    const verb = VERB.exec(clause);
    const lead = clause.slice(0, verb?.index);
    // "Don't skip, disable or delete tests" is one ban.
    const continuesBan =
      lead.replace(/^(?:or|nor|and) /, '') === '' && NEGATION.test(before) && VERB.test(before.split(' ').at(-1) ?? '');
    if (verb && !NEGATION.test(lead) && !REPORT.test(lead) && !continuesBan) {
      const object = clause.slice(verb.index + verb[0].length);
      const isPronoun = PRONOUN.test(object);
      const isOfTests = TESTS.test(
        verb[1] ? (object.split(/ (?:and|then|so) (?!its|their|the tests)/)[0] ?? '') : clause,
      );
      wishes.push({
        index,
        clause,
        about: isOfTests || (isPronoun && TESTS.test(`${before} ${lead}`)) ? 'tests' : isPronoun ? 'pronoun' : 'thing',
      });
    }
    before = continuesBan ? `${before} ${clause}` : clause;
  }
  return wishes;
}

function covers({ index, clause, about }: Wish, { failedAt, path, test, kind }: Omit<TestChange, 'asked'>): boolean {
  if (about === 'tests' || (about === 'pronoun' && index > failedAt.index)) return true;
  if (test !== null && clause.includes(test.toLowerCase())) return true;
  const subject = subjectOf(path);
  const isDirect = kind === 'deleted' || index > failedAt.index;
  return isDirect && subject.length > 2 && clause.replace(/[ _-]/g, '').includes(subject.replace(/s$/, ''));
}
