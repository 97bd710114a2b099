// Words about a trial environment allow nothing on production.
import type { Mention } from './approvals.ts';
import { PURPOSE } from './objects.ts';
import type { Part } from './parts.ts';
import { anyOf, NEGATION } from './words.ts';

const TRIALS = '(?:staging|pre-?prod|preview|dev(?:elopment)?|test(?:ing)?|qa|uat|sandbox|local(?:ly)?)';
const TRIAL = new RegExp(String.raw`(?:^|[ \`])${TRIALS}(?![\w/-]|\.\w)`);
/** In "the test fix" and "what I tested on dev" the word says what is shipped, and not where to. */
const PAYLOAD = new RegExp(
  String.raw`\b${anyOf(
    `${TRIALS} (?:fix|change|edit|commit|branch|build|work|code|file)(?:e?s)?`,
    `(?:tested|tried|verified|checked|built|ran|works?|is|was) (?:it )?(?:(?:on|in) (?:the )?)?${TRIALS}`,
    `(?:except|than) (?:\\w+ )?${TRIALS}`,
  )}\b`,
  'g',
);
const ORIGIN = new RegExp(String.raw`\bfrom (?:the )?${TRIALS}\b`);
const PRODUCTION = /^(?:prod|production|live)(?![a-z])/;
/** A clause that leaves out its verb, and so carries the order before it on to production. */
const THEN_PRODUCTION =
  /\b(?:then|same (?:for|on|in)) (?:to |on )?prod(?:uction)?$|^ *prod(?:uction)? (?:too|as well)\b/;

/** Whether a verb's object names a trial environment as the place to act. What is shipped from one goes elsewhere. */
export function aimsAtTrial(object: string, isShipped: boolean): boolean {
  if (!TRIAL.test(object)) return false;
  const aim = ` ${object}`.replace(PURPOSE, '').replace(PAYLOAD, '');
  return TRIAL.test(isShipped ? aim.replace(ORIGIN, '') : aim);
}

export function isOnlyForTrial({ isForTrial, names, words }: Mention, part: Part, context: () => string): boolean {
  if (!isForTrial || names.concat(words).some((word) => PRODUCTION.test(word))) return false;
  const targets = [...part.names, ...(part.source?.args ?? [])].join(' ').toLowerCase();
  const goesOn = (clause: string) => THEN_PRODUCTION.test(clause) && !NEGATION.test(clause);
  return (
    /(?<!pre-)\bprod(?:uction)?\b/.test(targets) &&
    !context()
      .split(/[.!?,;\r\n]/)
      .some(goesOn)
  );
}
