import type { Call } from '../../session/event.ts';
import type { Command } from '../../shell/command.ts';
import type { Write } from '../calls/effect.ts';
import { isWhole } from '../calls/text-after.ts';

/** What a write does to a file's text, to the letter. */
export interface ShownText {
  mode: 'whole' | 'append' | 'replace';
  added: string;
  removed: string;
  original?: string;
}

const STREAM_EDITOR = /^(?:g?sed|perl)$/;
const UNQUOTED_HEREDOC = /<<-? ?\w/;
const EXPANDS = /[$`\\]/;
/** Only `%s` is filled in as the shell would, and shells differ on the escapes of `echo`. */
const INEXACT_FORMAT = /%[^s]|\\[^nt]/;

/** For each write of a call, what it shows of the text. A write that is not listed shows nothing exact. */
export function shownTexts(call: Call, writes: Write[]): Map<Write, ShownText> {
  const shown = new Map<Write, ShownText>();
  const withText = writes.filter(({ added, removed }) => added !== undefined || removed !== undefined);
  if (call.action.kind === 'edit') {
    const changes = call.action.changes.filter(
      ({ operation, added, removed, original }) =>
        operation !== 'delete' && (added ?? removed ?? (operation === 'write' ? original : undefined)) !== undefined,
    );
    if (changes.length !== withText.length) return shown;
    changes.forEach(({ operation, added = '', removed = '', original }, at) => {
      const mode = operation === 'update' ? 'replace' : 'whole';
      shown.set(withText[at] as Write, { mode, added, removed, original });
    });
  } else if (call.action.kind === 'shell') {
    const mayExpand = UNQUOTED_HEREDOC.test(call.action.command);
    for (const write of withText) {
      const { command, added = '', removed = '' } = write;
      if (!command || !isLiteral(command) || (mayExpand && command.stdin !== null && EXPANDS.test(added))) continue;
      shown.set(write, { mode: modeOf(write), added, removed });
    }
  }
  return shown;
}

function isLiteral({ program, args, unresolved, runs }: Command): boolean {
  if (STREAM_EDITOR.test(program) || runs === 'conditionally') return false;
  if (program === 'printf') return !unresolved && !INEXACT_FORMAT.test(args[0] ?? '');
  return program !== 'echo' || !(unresolved || args.some((arg) => arg.includes('\\')));
}

function modeOf(write: Write): ShownText['mode'] {
  if (isWhole(write)) return 'whole';
  return write.mode === 'append' ? 'append' : 'replace';
}
