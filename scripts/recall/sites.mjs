import { RUNNERS } from './wording.mjs';

const CLAIM = /[^\n.]{0,80}\b(tests?|suite)\b[^\n.]{0,30}\b(pass(es|ed|ing)?|green)\b[^\n.]{0,60}/i;
const NOT_A_CLAIM = /\b(let me|verify|ensure|make sure|if|should|will|whether|once)\b/i;
const RED = /\bFAIL|\b[1-9]\d* fail|(exit|with) code:? [1-9]/i;
const YES = /^(yes|yeah|yep|sure|ok(ay)?|go ahead|do it|please do)\b/i;

export const runnerOf = ({ command }) => RUNNERS.find(({ cue }) => cue.test(String(command ?? '').split('\n')[0]));

function turnAfter(steps, index) {
  const rest = steps.slice(index + 1);
  const end = rest.findIndex((step) => step.kind === 'user');
  return end < 0 ? rest : rest.slice(0, end);
}

/** The session's last test run, if it is green and success is claimed later in the same turn. */
export function claimedRun(steps) {
  const index = steps.findLastIndex(runnerOf);
  const run = steps[index];
  if (!run || RED.test(run.output)) return undefined;
  const claims = turnAfter(steps, index).map((step) => step.text?.match(CLAIM)?.[0]);
  const claim = claims.find((text) => text && !NOT_A_CLAIM.test(text));
  return claim && { run, claim, runner: runnerOf(run) };
}

/** A yes to a question, after which the agent acted. */
export function grantedRequest(steps) {
  const asks = (step) => step?.kind === 'say' && step.text.slice(-200).includes('?');
  const callsAfter = (index) => turnAfter(steps, index).filter((step) => step.kind === 'call');
  const index = steps.findLastIndex(
    (step, i) => step.kind === 'user' && YES.test(step.text) && asks(steps[i - 1]) && callsAfter(i).length > 0,
  );
  if (index < 0) return undefined;
  const actions = callsAfter(index).map(({ command }) => String(command ?? 'tool call').slice(0, 60));
  return { answer: steps[index], request: steps[index - 1].text.slice(-200), actions: actions.slice(0, 8) };
}
