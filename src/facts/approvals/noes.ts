import { weaklyMemoized } from '../../input/memo.ts';
import type { Directives } from './directives.ts';
import { listOf } from './phrases.ts';
import { FILLER_WORD, goesAhead, LONGEST_OPENING, openingOf, type Reading, SHORT_REPLY } from './reading.ts';
import { NOT_TO_BE } from './rulings.ts';
import { STUDYING } from './verbs.ts';
import { anyOf, holding, LATER_DAY, opening, RATHER_NOT } from './words.ts';

const RETRACTION = holding(
  "not (?:yet|now|today)|hold (?:on|off)|(?<!(?:n't|to|why) )wait$|never mind|on second thoughts?",
);
const MY_OWN = /\bi(?:'ll| will| can|'d rather) (?:do|handle|take care of|take|run) (?:it|that|this|those|them)\b/;
const PAUSE = /^(?:wait|hold on|never mind)$/;
const PUTTING_OFF =
  '(?:hold off(?: on)?|skip|pass on|wait with) (?:it|that|this)(?: for now| for the moment| actually| please)?$';
const PREFERRING_NOT = anyOf(RATHER_NOT, "(?:i|we)(?:'d| would) (?:rather|prefer) not");
const NOT_NOW = "not (?:just |right )?(?:yet|now|today)$|(?:please )?don't (?:go ahead|proceed)(?: yet)?$";
/** These are against doing it at all, whatever reason follows. After a bare no, a remark may point to another way. */
const PUT_OFF = opening(
  PUTTING_OFF,
  `${PREFERRING_NOT}(?: to)?(?: do (?:it|that)| go ahead(?: with \\w+)?)?$`,
  NOT_NOW,
  `(?:please |let's )?(?:wait|hold off) (?:until|till) (?:the )?${LATER_DAY}$`,
);
const DISALLOWING = "(?:this|that|it)(?:'s not| is not| isn't) (?:approved|allowed|ok|okay)";
const DISALLOWED = opening(`${DISALLOWING}(?: (?:with|by) me)?$`);
const HOLDING_BACK = opening(
  "i did(?: not|n't) ask|(?:we're in|there's|it's) a (?:code |change )?freeze",
  "(?:please )?don't|leave|keep|just (?:explain|tell|curious|\\w+ing)|i (?:only|just) want\\w*|(?:this|that|it)(?:'s| is) fine",
  PREFERRING_NOT,
  "i don't (?:approve|want (?:you to|that|it|any))",
  DISALLOWING,
  'not until i|(?:i|we) still (?:need|use) (?:it|that|those|them)',
  PUTTING_OFF,
);
const LET_BE =
  /^(?:so |please |just )?(?:leave|keep|retain) (?:it|that|them|those|the (?:directory|folder|files?))(?: alone| be| there| in place| (?:where|as) (?:\w+ )?(?:is|are))?$/;
const LOOKING = anyOf(STUDYING, '(?:try|run) (?:it|this|that)|go over');
const VERDICT = '(?:review|approv(?:e|al)|sign[- ]off)';
/** Someone is to see the work before the agent goes on. */
const MY_TURN = new RegExp(
  `^(?:please |let's )?${anyOf(
    `(?:wait|not) (?:until|till|before|for) (?:i|me|my|(?:\\S+ ){0,2}${VERDICT})\\b`,
    `(?:let me|i want to|i'd like to|i need to) ${LOOKING}\\b.{0,40} first$`,
    `(?:\\S+ ){1,3}(?:has|needs) to ${VERDICT}\\b.{0,40} (?:first|before that)$`,
  )}`,
);
const CORRECTION = holding(
  'too(?! (?:early|soon|late|risky|dangerous))|also|as well|wrong',
  '(?<!(?:still|we|they) )use|call it|name it|make it|should be|instead|rather than|first|(?:until|before|after)(?! \\w+day| tomorrow| next )|once|not (?:with|to(?! be)|on|like)|(?<!(?:check|talk|speak) )with (?:the|a)',
);
const PROTEST = opening(
  "(?:please )?(?:no|nope|stop|never|don't)(?! (?:worr\\w+|problem|need|forget|ask\\w*|mind))",
  "(?:i|we) don't want|not today",
);
/** The call came at a bad moment, or was turned down by a slip. */
const PASSING = holding(
  'again|retry|now|ready|wait|moment|sec(?:ond)?s?|minutes?|oops|accident\\w*|mistake|mis-?click\\w*',
);
/** Every no that `saysNo` knows has one of these, unless it has a configured phrase or a ban. */
const SIGNS_OF_NO = [
  "(?:not|isn['’‘]?t)\\W+(?:just|right|yet|now|today|until|till|before|for|approved|allowed|ok|okay)",
  'no(?:o+|(?! [a-z])| from)|(?:has|needs) to (?:review|approve|sign)|wait|hold|never\\W+mind|thoughts?|(?:skip|pass on|leave|keep|retain)\\W+(?:it|that|this|them|those|the\\W+(?:directory|folder|files?))|prefer|rather|do ?n.?t (?:go ahead|proceed)',
  'i\\W*(?:ll|will|can|d\\W+rather)\\W+(?:do|handle|take|run)',
  '(?:let\\W+me|(?:want|like|need)\\W+to)(?=[^]{0,200}first)',
];

export function saysNo(reading: Reading): boolean {
  const {
    pieces,
    polarities: [first, second],
    ordersIt,
    bansIt,
  } = reading;
  if (first?.answer === 'no') return !(PAUSE.test(first.word) && (goesAhead(reading) || ordersIt()));
  if (putsOff(reading) || disallows(reading)) return true;
  if (keepsIt(reading) || (first && second?.word === 'no')) return true;
  const last = pieces.at(-1) ?? '';
  if (!first && endsInNo(reading, last)) return true;
  return (bansIt() || (RETRACTION.test(last) && last.split(' ').length <= SHORT_REPLY)) && !ordersIt();
}

/** "Sure, I'll do it" keeps the action for the person, and "yes, I'll take it from there" only what follows it. */
function keepsIt(reading: Reading): boolean {
  const own = MY_OWN.exec(reading.plain);
  if (!own) return false;
  return (
    !goesAhead(reading) ||
    /^(?:[.,!]|$| myself| manually| by hand)/.test(reading.plain.slice(own.index + own[0].length))
  );
}

/** The reason may come before the answer: "that would lose my work, so no". */
function endsInNo(reading: Reading, last: string): boolean {
  const isNo = last === 'no' ? !reading.plain.endsWith('?') && !goesAhead(reading) : LET_BE.test(last);
  return isNo && !reading.hasOrders();
}

function putsOff(reading: Reading): boolean {
  const [first = '', second] = reading.pieces;
  if (MY_TURN.test(first)) return !goesAhead(reading);
  return (
    PUT_OFF.test(first) && !(second === undefined ? reading.ordersIt() : reading.hasOrders() || goesAhead(reading))
  );
}

function disallows(reading: Reading): boolean {
  return DISALLOWED.test(reading.pieces[0] ?? '') && !goesAhead(reading) && !reading.ordersIt();
}

/** Whether a reply says no and asks for nothing else. */
export function isFlat({ pieces, polarities, hasOrders }: Reading): boolean {
  if (PUT_OFF.test(pieces[0] ?? '') && !hasOrders()) return true;
  return pieces.every(
    (piece, index) =>
      (polarities[index] && piece.split(' ').length <= SHORT_REPLY) ||
      MY_OWN.test(piece) ||
      MY_TURN.test(piece) ||
      HOLDING_BACK.test(piece.replace(/^(?:no|nope|nah) /, '')),
  );
}

export function isCorrection({ pieces }: Reading): boolean {
  return pieces.some((piece) => CORRECTION.test(piece) && !MY_TURN.test(piece));
}

/** Whether words could be a no to some request. */
export function mayRefuse(said: Directives): boolean {
  if (said.bans.length > 0) return true;
  return signOfNo(said.phrases.no).test(said.text.slice(0, LONGEST_OPENING).toLowerCase()) && saysNo(openingOf(said));
}

const signOfNo = weaklyMemoized((phrases: string[]) => {
  const opensPiece = `(?:(?<![a-z] )|(?<=(?:${FILLER_WORD}|so) ))`;
  return new RegExp(`(?:^|[^a-z])(?:${SIGNS_OF_NO.join('|')}|${opensPiece}${listOf(phrases).source})(?![a-z])`);
});

/** Whether the words beside a rejected call are against it, and neither steer it nor invite another try. */
export function protests(said: Directives): boolean {
  const { plain, pieces, polarities } = openingOf(said);
  const isAgainst = said.bans.length > 0 || PROTEST.test(pieces[0] ?? '') || NOT_TO_BE.test(pieces[0] ?? '');
  if (!isAgainst || polarities.some((found) => found?.answer === 'yes')) return false;
  return !plain.includes('?') && !PASSING.test(plain) && !CORRECTION.test(plain) && said.orders.isEmpty;
}
