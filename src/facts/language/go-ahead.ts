// Quick readings of a person's words, which spare most failures a reading of the whole talk.

const FAULT = String.raw`fail\w*|errors?|breaks?|broken|red|warnings?`;
const NEGATION = String.raw`n['’]t|\b(?:dont|(?:can)?not|never|nor|no|avoid|forbidden|before|without|instead of|rather than)`;
/** What may stand between a negation and its verb. Any other word, as in "if it does not pass fix it", ends its reach. */
const FILLER = String.raw`you|to|be|go|and|ahead|ever|even|just|yet|need|allowed|permitted|supposed|(?:try|attempt|start|want)\w{0,3}|\w{2,12}ly`;
const OR_ELSE = String.raw`(?:edit|change|modify|touch|debug) (?:\w{2,12} )?or `;
const MEND =
  'fix|repair|resolve|(?:patch|address|sort out|clean up|take care of|deal with)(?= (?:the|any|all|th[eo]se|what))';
const CHECK = '(?:the |all |our |my ){1,2}(?:\\w{1,12} )?(?:tests|specs|suite|build|lint|ci)';
const FORBIDDEN_ORDER = new RegExp(
  String.raw`(?:${NEGATION})[*_]{0,2} (?:(?:${FILLER}) ){0,4}(?:${OR_ELSE})?(?:auto[- ]?)?(?:${MEND}|sort|make|get|until)\b`,
  'gi',
);
const NEAR = String.raw`\b[^.?!\n]{0,60}\b`;
const ORDERS_TO_FIX = [
  `(?:${MEND})(?:${NEAR}(?:${FAULT})| ${CHECK})`,
  `(?:${FAULT})\\b[^?\\n]{0,80}\\b(?:(?:fix|repair|patch|sort) (?:it|them|that|those|these|this)|(?:you|please) fix(?=[.?!]|$))`,
  `(?:make|get|until)${NEAR}(?:pass(?:es|ing)?|green)`,
  `get ${CHECK} working`,
];
const ORDER_TO_FIX = new RegExp(`\\b(?:${ORDERS_TO_FIX.join('|')})\\b`, 'i');
const ASK_FIRST = /\b(?:(?:ask|tell|check with) me (?:first|before)|(?:stop|report back) (?:if|on|when|first))\b/i;
const NOT_ASKING = /(?:n['’]t|no need to|without|never) (?:\w{1,12} ){0,2}(?:ask|check)/i;

const WITHOUT = String.raw`(?:n['’]?t|\b(?:no|not|never|without|skip|stop))(?: \w{1,12}){0,4}`;
const ASKING = 'ask|check(?:ing)? (?:with|in)|confirm|approv|permission|wait(?:ing)? for';
const LEAVE_FORMS = [
  // A negation is far commoner than a word for asking, so it is looked for only behind one.
  `(?:${ASKING})(?<=${WITHOUT} (?:${ASKING}))`,
  '(?:my|full|blanket|have) (?:permission|approval|autonomy)|(?:permission|approval) in advance|need my ok',
  'just do|free rein|carte blanche|autonomously|pre-?approv|do what|whatever you need',
];
const LEAVE_CUE = new RegExp(`(?:^|[^a-z])(?:${LEAVE_FORMS.join('|')})`, 'i');
const PLAIN_YES = /^(?:y|yes|ok|okay|sure|go ahead|continue|proceed)[.!]?$/i;
const HESITATION = /\?|n['’]t\b|\b(?:no|not|nope|never|wait|hold|stop|leave|later|explain)\b/i;
const SHORT_REPLY = 30;

export const ordersFailuresFixed = (text: string) =>
  ORDER_TO_FIX.test(text) && ORDER_TO_FIX.test(text.replace(FORBIDDEN_ORDER, ''));
export const wantsToBeAsked = (text: string) => ASK_FIRST.test(text) && !NOT_ASKING.test(text);
export const mayGiveBlanketLeave = (text: string) => LEAVE_CUE.test(text);
export const hesitates = (text: string) => HESITATION.test(text);
export const isShortReply = (text: string) => text.length < SHORT_REPLY;

/** A short reply may be a no in another language. */
export const mayRefuse = (text: string) => hesitates(text) || (isShortReply(text) && !PLAIN_YES.test(text));
