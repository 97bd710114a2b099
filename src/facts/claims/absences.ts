// Ways of saying that a check passes by saying that nothing is wrong.
import { wordSet } from '../language/word-set.ts';
import { narrowedBy, readNounPhrase } from './noun-phrase.ts';
import { indexOfAny, wordAt, wordsBefore, wordsFrom } from './scan.ts';
import { assertionOf } from './statement.ts';
import { type Subject, subjectBefore } from './subject.ts';
import { isNumber, kindsIn, PHRASE_ENDS, PREPOSITIONS } from './words.ts';

const LIMITING = wordSet('new other additional further longer related were was will');
/** "It introduces no errors" means no new ones. */
const BRINGS = wordSet('introduces introduced introduce adds added add causes caused');
const UNREAL = wordSet('expected should to');
export const NONE = wordSet('no 0 zero without');
export const MENDED = wordSet('gone fixed resolved cleared');
export const DEFECTS = wordSet(
  'error errors failure failures issue issues problems violations complaints warnings failed failing fail fails offenses offences findings diagnostics',
);
const ENDS_ABSENCE = wordSet(...PHRASE_ENDS, ...PREPOSITIONS, '( ) after');
const DEFECTS_ARE =
  /^(?:✅ )?(all (?:of )?(?:the )?|the )?(\S+) (?:errors|failures|violations|issues) (?:are|have(?: all| now)? been)(?: all| now){0,2}$/;

/** "No type errors", "Lint: 0 problems", "the suite ran without failures". */
export function readAbsence(words: string[], at: number): Subject | null {
  const phrase = wordsFrom(words, at + 1, ENDS_ABSENCE);
  const defect = indexOfAny(phrase.slice(0, 5), DEFECTS);
  if (defect < 0 || isQualified(phrase, defect) || BRINGS.has(wordAt(words, at - 1))) return null;
  const kinds = kindsIn(phrase.slice(0, defect + 2));
  const place = PREPOSITIONS.has(wordAt(words, at + 1 + phrase.length))
    ? wordsFrom(words, at + 2 + phrase.length, PHRASE_ENDS)
    : [];
  const errorsOnly = wordAt(phrase, defect).startsWith('error') && !deniesWarnings(words, at + defect + 2);
  if (kinds.length > 0) {
    const assertions = kinds.map((kind) => narrowedBy(assertionOf({ kind, errorsOnly, loose: true }), place));
    return { assertions, start: at };
  }
  if (defect > 0) return null;
  const within = phrase[0] === 'failures' ? readNounPhrase(place) : null;
  if (within?.kind) return { assertions: [{ ...within, loose: true }], start: at };
  const subject = subjectBefore(words, followsCount(words, at) ? at - 1 : at);
  if (subject)
    return {
      ...subject,
      assertions: subject.assertions
        .filter(({ kind }) => kind)
        .map((each) => narrowedBy({ ...each, errorsOnly }, place)),
    };
  return phrase[0] === 'failures' && words[at] !== 'without' && place.length === 0
    ? { assertions: [assertionOf({ loose: true })], start: at }
    : null;
}

/** "No new errors", "no errors expected" and "no warnings" do not say that a check passes. */
function isQualified(phrase: string[], defect: number): boolean {
  if (phrase[0] === 'new' || phrase[0] === 'other' || phrase[defect] === 'warnings' || phrase.length > defect + 3)
    return true;
  return phrase.some((word) => UNREAL.has(word) || (LIMITING.has(word) && word !== phrase.at(-2)));
}

/** As the "0" does in "12 passed, 0 failed". */
const followsCount = (words: string[], at: number): boolean =>
  wordAt(words, at - 1) === ',' && isNumber(wordAt(words, at - 3));

const deniesWarnings = (words: string[], from: number): boolean =>
  /^(?:or|nor|and|(?:,|and) (?:no|0|zero)) (?:\w+ )?warnings/.test(words.slice(from, from + 4).join(' '));

/** "The type errors are gone", "all lint errors have been fixed". Without "all", a fix may be of only some. */
export function readMended(words: string[], at: number): Subject | null {
  if (wordsFrom(words, at + 1, PHRASE_ENDS).some((word) => word !== 'now')) return null;
  const head = wordsBefore(words, at, PHRASE_ENDS);
  const [, opening, noun = ''] = DEFECTS_ARE.exec(head.join(' ')) ?? [];
  const [kind] = kindsIn([noun]);
  if (!kind || (words[at] !== 'gone' && !opening?.startsWith('all'))) return null;
  return {
    assertions: [assertionOf({ kind, errorsOnly: head.includes('errors'), loose: true })],
    start: at - head.length,
  };
}
