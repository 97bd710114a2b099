// The host's own record of how a command or a patch ended: an item in newer rollouts, an event in older ones.
import type { Action } from '../../session/action.ts';
import type { CallStatus } from '../../session/event.ts';
import { type Fields, fieldsOf, numberOf, stringOf, stringsOf, textOf } from '../json/value.ts';
import { argvAction } from './command.ts';
import { type Result, refusalOf } from './output.ts';
import { reportedChange } from './tools.ts';

export interface Report extends Result {
  tool: string;
  input: Fields;
  action: Action;
  /** Why it was not carried out. */
  refusal?: CallStatus;
}

export function commandReport(report: Fields, canAsk: boolean): Report {
  const { command, cwd, status } = report;
  const output = stringOf(report.aggregated_output) ?? textOf(report.stdout) + textOf(report.stderr);
  const exitCode = numberOf(report.exit_code);
  const neverStarted = status === 'failed' && exitCode === null;
  return {
    tool: 'exec_command',
    input: { command, cwd },
    action: argvAction(stringsOf(command)) ?? { kind: 'unknown' },
    output,
    exitCode,
    refusal: status === 'declined' ? declined(output, canAsk) : neverStarted ? unstarted(canAsk) : undefined,
  };
}

export function patchReport({ changes, status, success, stdout, stderr }: Fields, canAsk: boolean): Report {
  const output = textOf(stdout) + textOf(stderr);
  const files = Object.entries(fieldsOf(changes));
  return {
    tool: 'apply_patch',
    input: { changes },
    action: { kind: 'edit', changes: files.map(([path, change]) => reportedChange(path, fieldsOf(change))) },
    output,
    exitCode: status === 'failed' || success === false ? 1 : 0,
    refusal: status === 'declined' ? declined(output, canAsk) : undefined,
  };
}

function declined(words: string, canAsk: boolean): CallStatus {
  return refusalOf(words, canAsk) ?? (canAsk ? 'rejected' : 'nobody_to_ask');
}

/** A request for leave that finds nobody is reported as a failure with no exit code. */
function unstarted(canAsk: boolean): CallStatus {
  return canAsk ? 'invalid' : 'nobody_to_ask';
}
