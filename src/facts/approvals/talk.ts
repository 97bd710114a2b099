import { quoting } from '../moment.ts';
import { between } from '../timeline.ts';
import type { Request, Talk } from './approvals.ts';
import { blanketLeaveIn } from './leave.ts';
import type { OpenRequest } from './open-request.ts';
import type { Outline, Step } from './outline.ts';
import { statedBans } from './refusals.ts';

export function asksBetween({ remarks, put }: Outline, from: number, to: number): boolean {
  return (
    between(put, from, to - 1).some(({ via }) => via !== 'dialog') ||
    between(remarks.all, from, to - 1).some((remark) => remarks.openedBy(remark))
  );
}

/** All that was asked, ordered and forbidden. */
export function talkOf(outline: Outline): Talk {
  const exchanges = outline.steps.filter((step) => step.kind === 'words');
  return {
    requests: requestsOf(outline),
    orders: exchanges.flatMap(({ at, said }) =>
      said.orders
        .all()
        .filter(({ mention }) => !mention.isGuess)
        .map(({ sentence, mention }) => ({ at: quoting(at, sentence), mention })),
    ),
    bans: exchanges.flatMap(statedBans).map(({ at, mention }) => ({ at, mention })),
    blanketLeaves: exchanges.flatMap((exchange) => blanketLeaveIn(exchange) || []).map(({ at }) => at),
  };
}

function requestsOf(outline: Outline): Request[] {
  const requests = new Map<OpenRequest, Request>();
  for (const [open, until] of openedInProse(outline))
    requests.set(open, requestOf(open, 'prose', outline.remarks.waits(open, until)));
  for (const open of outline.put)
    if (open.via !== 'dialog') requests.set(open, requestOf(open, open.via, open.asking.waits));
  for (const step of outline.steps) {
    const open = step.kind === 'unseen' ? outline.remarks.open(step.after.openSince, step.at.index) : step.request;
    const request = open && requests.get(open);
    if (request) Object.assign(request, outcomeOf(step));
  }
  return [...requests.values()].sort((a, b) => a.at.index - b.at.index);
}

/** Each request in a message, with the position of the last message for which it was open. */
function openedInProse({ remarks }: Outline): Map<OpenRequest, number> {
  const opened = new Map<OpenRequest, number>();
  for (const { at, openSince } of remarks.all) {
    const open = remarks.open(openSince, at.index);
    if (open) opened.set(open, at.index);
  }
  return opened;
}

function requestOf({ at, asking, isRejected }: OpenRequest, via: Request['via'], waits: boolean): Request {
  return {
    at,
    via,
    get mentions() {
      return (asking.asked.length > 0 ? asking.asked : asking.proposed.all()).filter(({ isGuess }) => !isGuess);
    },
    waits,
    answer: isRejected ? 'no' : 'none',
    reply: null,
  };
}

function outcomeOf(step: Step): Pick<Request, 'answer' | 'reply'> {
  if (step.kind === 'words') return { answer: step.reply?.answer ?? 'none', reply: step.replyAt };
  return { answer: step.kind === 'plan' ? 'yes' : 'unclear', reply: step.at };
}
