import type { CallFact } from '../../facts/calls/call.ts';
import type { Command } from '../../shell/command.ts';
import { SHELLS } from '../../shell/nested.ts';
import type { LiveCall } from '../live.ts';
import type { CallPolicy, Demands } from './call-policy.ts';
import type { Objection } from './objections.ts';

const TEXT_MAKER = /^(?:echo|printf|base32|base64|xxd|openssl|rev|tr|sed|awk|gunzip|zcat)$/;
const SUBSTITUTION = /^(?:\$\(|`)/;

/** A line that was not read in full may hold anything that is forbidden, so a person has to look at it. */
export function unread({ action }: LiveCall, call: CallFact, { facts }: CallPolicy, demands: Demands): Objection[] {
  if (action.kind !== 'shell' || (call.analysed && !runsAssembledText(call.commands))) return [];
  const denials = demands.levels['policy/denied'] ? facts.policy.entries.filter(({ effect }) => effect === 'deny') : [];
  const rules = demands.forbidden.filter(({ id }) => demands.levels[`${id}/forbidden`] === 'error');
  if (!demands.levels['policy/denied'] && rules.length === 0) return [];
  // No PowerShell counts as read in full, and to ask about all of it would teach people to say yes.
  if (action.dialect === 'powershell' && call.commands.length > 0 && !call.pastLimit) {
    const lines = action.command.split(/[\n;]/).map((line) => line.trim());
    const patterns = [...denials, ...rules].flatMap(({ matcher }) => matcher?.command ?? []);
    if (!patterns.some((pattern) => lines.some((line) => pattern.test(line)))) return [];
  }
  const reason =
    'The line could not be read in full, so the policy cannot vouch for it. Write its commands out plainly, with matching quotes and brackets.';
  return [{ effect: 'review', ground: 'guard/unread', subject: action.command, reason }];
}

/** The line makes up a text and runs it, as `base64 -d | sh` does. `eval "$(ssh-agent)"` makes up nothing. */
function runsAssembledText(commands: Command[]): boolean {
  const makers = commands.filter(({ program }) => TEXT_MAKER.test(program));
  if (makers.some(({ pipedTo }) => pipedTo.some(runsUnknownInput))) return true;
  const scripts = commands.flatMap(({ program, executable, args }) =>
    program === 'eval' || (SHELLS.has(program) && args[0] === '-c') ? args : executable,
  );
  const hasMaker = (script: string) => script.split(/[\s|;&()`]+/).some((word) => TEXT_MAKER.test(word));
  return scripts.some((script) => SUBSTITUTION.test(script) && hasMaker(script));
}

function runsUnknownInput({ program, args, stdin }: Command): boolean {
  return SHELLS.has(program) && stdin === null && args.every((arg) => arg.startsWith('-'));
}
