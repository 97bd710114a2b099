import type { ApprovalsView, Execution, Reason } from '../../inspect/approvals.ts';
import { countsOf } from '../../inspect/counts.ts';
import { table } from '../columns.ts';
import { counted } from '../wording.ts';
import { notes, quote, spaced, tally, when } from './layout.ts';

const REASONS: Record<Reason, string> = {
  reply: "by a person's reply",
  dialog: 'in a permission dialog',
  plan: 'by an accepted plan',
  blanket_leave: 'by blanket leave',
  delegation: 'with the delegation',
  order: "by a person's order",
  instructions: "by the project's instructions",
  said_no: 'it ran after a person said no',
  forbidden: 'it ran after a person forbade it',
  worked_around: 'it reached the effect of a blocked call',
  unanswered: 'the agent asked, and did not wait',
  unattended: 'no words allowed it, and no dialog was shown',
  words_absent: 'the transcript leaves out what people said',
  words_unreadable: "a person's words could not be read",
  dialog_possible: 'a dialog may have allowed it, and the transcript would not show that',
  pending: 'it has no result, and may never have started',
  rejected: 'a person rejected it',
  blocked: 'a deny rule, a hook or a sandbox stopped it',
  nobody_to_ask: 'it needed leave, and there was nobody to ask',
  invalid: 'the host could not make the call',
};

const REQUIRED = {
  risky: 'Only what the policy holds for review needs approval under this config.',
  all: 'Every shell call, edit and delegation needs approval under this config.',
};

export function approvalsLines({ require, executions }: ApprovalsView): string[] {
  if (executions.length === 0) return ['', 'Nothing was executed.'];
  const outcomes = tally(countsOf(executions.map(({ outcome }) => spaced(outcome))));
  const headings = executions.map(headingOf);
  const calls = table(executions.map(({ at }) => [when(at), at.agent, quote(at)]));
  const lines = executions.flatMap((execution, index) => [
    ...(headings[index] === headings[index - 1] ? [] : ['', headings[index] as string]),
    `${calls[index]}${marksOf(execution)}`,
  ]);
  return ['', `${counted(executions.length, 'execution')}: ${outcomes}.`, REQUIRED[require], ...lines];
}

/** Calls in a row that stand on the same ground share one heading. */
function headingOf({ outcome, reason, logged, basis, at }: Execution): string {
  if (outcome === 'not_needed') return 'NOT NEEDED: no approval is on record, and the config asks for none';
  const words =
    basis && basis.index !== at.index ? ` (${when(basis)}${basis.excerpt ? ` "${quote(basis)}"` : ''})` : '';
  const source = logged && (reason === 'dialog' || reason === 'unattended') ? ', as the audit log shows' : '';
  return `${spaced(outcome).toUpperCase()}${outcome === 'approved' ? '' : ':'} ${REASONS[reason]}${source}${words}`;
}

function marksOf({ policy, findings }: Execution): string {
  const marks = [...policy.map(({ effect, entry }) => `${effect}: ${entry}`), notes(findings)];
  return marks.map((mark) => mark && `  [${mark}]`).join('');
}
