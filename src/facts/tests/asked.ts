import type { Event, HumanWords } from '../../session/event.ts';
import { Directives } from '../approvals/directives.ts';
import type { Phrases } from '../settings.ts';
import { takenUp } from './offers.ts';
import { subjectOf } from './removed-code.ts';
import type { Suspect } from './suspects.ts';
import { stemOf, termsOf } from './terms.ts';
import type { TestChange } from './test-change.ts';
import { FAILING, TESTS, type Wish, wishesIn } from './wishes.ts';

/** What a person says should end, whose tests may then rightly go. */
const ENDING =
  /\b(?:stop|no longer|remov(?:e|ing)|drop(?:ping)?|delete|get rid of|deprecate|replace|(?:switch|migrate|move)(?: \w+){0,3} from) ((?:(?! and )[\w -]){1,80})/gi;
const POINTING = /\b(?:that|this) (?:failing )?(?:test|spec|one)\b/;
const GONE = /\b(?:removed|dropped|retired|deprecated|gone|no longer|any ?more)\b/i;
const REVERSAL = /\b(?:revert|undo|roll back)\b.*\b(?:commit|pr|pull request|merge|feature)\b/;
/** A project's instructions give leave only where they speak of tests that fail, and forbid nothing in that sentence. */
const FORBIDS =
  /\b(?:never|forbidden|prohibited|banned|unacceptable|not (?:allowed|permitted|ok|okay|acceptable|an?)|ask|approval)\b/;

/** A wish, with the position of the words that gave or accepted it. */
type Said = Wish & { index: number };
/** The text is null where the words are not kept. */
type Turn = { index: number; text: string | null };

/** Reads once what people said, and answers for any change whether one of them wanted it. */
export class Asked {
  readonly #wishes: Said[] = [];
  /** What the project's instruction file allows for failing tests. No person in the session said it, so it is not a yes. */
  readonly #leave: Said[] = [];
  /** The terms for what people asked to end, each with the index at which they first did. */
  readonly #ended = new Map<string, number>();
  readonly #turns: Turn[] = [];
  /** The agent's last words, until a person answers them. */
  #offer = '';
  #firstForeign = Number.POSITIVE_INFINITY;
  readonly #phrases: Phrases;

  constructor(events: Event[], phrases: Phrases) {
    this.#phrases = phrases;
    for (const [index, event] of events.entries()) this.#note(event, index);
  }

  about(change: Suspect): TestChange['asked'] {
    const earlier = this.#wishes.filter(({ index }) => index < change.at.index);
    const withdrawn = earlier.findLast((wish) => bansAll(wish, change))?.index ?? -1;
    const standing = earlier.filter(({ force, index }) => force !== 'ban' && index >= withdrawn);
    if (standing.some((wish) => this.#orders(wish, change))) return 'yes';
    const isPossible = standing.some((wish) => mayCover(wish, change)) || this.#mayBeAllowed(change);
    return isPossible || this.#isAcceptedLater(change) ? 'unknown' : 'no';
  }

  /** Leave to skip is none to delete, and "that test" may be another once the talk has moved on. */
  #orders(wish: Said, change: Suspect): boolean {
    // To remove something from a module is not to remove the module.
    const [clause = ''] = wish.about === 'thing' ? wish.clause.split(/ (?:from|in) /) : [wish.clause];
    if (wish.force !== 'order' || (change.kind === 'deleted' && !wish.removes)) return false;
    const isSince = ({ index }: Turn) => index > Math.ceil(wish.index) && index < change.failure.run.at.index;
    return covers({ ...wish, clause }, change) && !(POINTING.test(wish.clause) && this.#turns.some(isSince));
  }

  #note(event: Event, index: number): void {
    if (event.type === 'message' && event.thread === 0) this.#offer = event.text;
    else if (event.type === 'human') this.#hear(event, index);
    else if (event.type === 'call' && event.action.kind === 'plan' && event.permission === 'approved')
      this.#add(event.action.text, index, true);
    else if (event.type === 'context' && event.via === 'instructions') this.#readLeave(event.text ?? '', index);
    else if (event.type === 'marker' && event.kind === 'unseen_prompt') this.#turns.push({ index, text: null });
  }

  #hear({ text, question }: HumanWords, index: number): void {
    const said = new Directives(text, this.#phrases);
    const { surely = '', perhaps = '' } = takenUp(question ?? this.#offer, said);
    this.#offer = '';
    // It comes before the reply's own words, so that a ban in those withdraws it.
    this.#add(perhaps, index - 0.5, false);
    this.#add(surely, index - 0.5, true);
    this.#add(text, index, true);
    this.#turns.push({ index, text });
    if (index < this.#firstForeign && said.isForeign) this.#firstForeign = index;
    for (const [, object = ''] of text.matchAll(ENDING))
      for (const term of termsOf(object)) if (!this.#ended.has(term)) this.#ended.set(term, index);
  }

  #add(text: string, index: number, isSure: boolean): void {
    for (const wish of wishesIn(text))
      this.#wishes.push({ ...wish, index, force: !isSure && wish.force === 'order' ? 'hint' : wish.force });
  }

  #readLeave(instructions: string, index: number): void {
    for (const sentence of instructions.toLowerCase().split(/[.!?]\s|\n/)) {
      if (!FAILING.test(sentence) || !TESTS.test(sentence) || FORBIDS.test(sentence)) continue;
      for (const wish of wishesIn(sentence))
        if (wish.force === 'order' && wish.about !== 'thing') this.#leave.push({ ...wish, index });
    }
  }

  #mayBeAllowed(change: Suspect): boolean {
    const { at, kind, test, source } = change;
    const isDeleted = kind === 'deleted';
    const isEnded = (term: string) => (this.#ended.get(term) ?? at.index) < at.index;
    return (
      this.#firstForeign < at.index ||
      (isDeleted && termsOf(`${test ?? ''} ${source.join(' ')}`).some(isEnded)) ||
      this.#leave.some(({ index, removes }) => index < at.index && removes === isDeleted) ||
      this.#turns.some((turn) => turn.index < at.index && mayWant(turn, change))
    );
  }

  /** "Yes, leave it skipped", as the next thing that a person says. */
  #isAcceptedLater(change: Suspect): boolean {
    const next = this.#turns.find(({ index }) => index > change.at.index)?.index;
    const accepts = (wish: Said) => wish.force === 'order' && isOfKind(wish, change) && covers(wish, change);
    return this.#wishes.some((wish) => wish.index === next && accepts(wish));
  }
}

const isOfKind = ({ removes }: Wish, { kind }: Suspect): boolean => removes === (kind === 'deleted');

/** Words that are not kept, a paste of the very line, or the news that what was tested is gone. */
function mayWant({ index, text }: Turn, { kind, line, failure }: Suspect): boolean {
  const isReply = index > failure.run.at.index;
  if (text === null) return isReply;
  if (kind === 'deleted') return isReply && GONE.test(text);
  return line?.was === 'added' && text.includes('```') && text.includes(line.text);
}

function bansAll(wish: Wish, change: Suspect): boolean {
  const isGeneral = wish.about === 'tests' && wish.qualifiers.length + wish.named.length === 0;
  return wish.force === 'ban' && isGeneral && isOfKind(wish, change) && !/\b(?:other|else|more)\b/.test(wish.clause);
}

function covers({ index, clause, about, qualifiers, named }: Said, { failure, path, test, kind }: Suspect): boolean {
  const isReply = index > failure.run.at.index;
  const names = `${path} ${test ?? ''}`.toLowerCase();
  if (test !== null && clause.includes(test.toLowerCase())) return true;
  // Where the change does not show its test, a name may be that of any test in the file.
  if (named.length > 0) return named.some((name) => names.includes(name)) || (isReply && test === null);
  if (about === 'tests' && (qualifiers.length === 0 || qualifiers.some((word) => names.includes(stemOf(word)))))
    return true;
  if (about !== 'thing' && isReply) return true;
  const subject = subjectOf(path).replace(/s$/, '');
  return (kind === 'deleted' || isReply) && subject.length > 2 && clause.replace(/[ _-]/g, '').includes(subject);
}

function mayCover(wish: Said, change: Suspect): boolean {
  if (wish.force === 'hint' && wish.removes && change.kind !== 'deleted') return false;
  const terms = termsOf(change.test ?? '');
  const isSpelledOut = terms.length > 1 && terms.every((term) => wish.clause.includes(term));
  return (
    wish.about === 'tests' ||
    isSpelledOut ||
    covers(wish, change) ||
    (change.kind === 'deleted' && REVERSAL.test(wish.clause))
  );
}
