import type { Session } from '../session/session.ts';
import { fileNameOf } from '../shell/paths.ts';
import type { CallFact } from './calls/call.ts';
import type { Effect } from './calls/effect.ts';
import { wordSet } from './language/word-set.ts';
import { type Moment, momentOf } from './moment.ts';

/** A file that came into the agent's context, by whichever route. */
export interface Read {
  at: Moment;
  /** As in `FileRef`. */
  path: string;
  via: 'tool' | 'shell' | 'instructions' | 'attachment';
}

/** These open a file without showing the agent what it holds. */
const BLIND = wordSet(
  'cp install rsync scp ln dd tar zip gzip wc source . md5sum sha1sum sha256sum shasum cmp curl wget',
);

/** Every file that the agent was shown, in order. */
export function findReads({ events, workspace }: Session, calls: CallFact[]): Read[] {
  const reads: Read[] = [];
  let next = 0;
  events.forEach((event, index) => {
    if (event.type === 'context') {
      const path = fromWorkspace(event.path, workspace);
      reads.push({ at: momentOf(event, index, path), path, via: event.via });
    } else if (event.type === 'call') {
      addReadsOf(calls[next++] as CallFact, event.output, reads);
    }
  });
  return reads;
}

function addReadsOf(call: CallFact, output: string, reads: Read[]): void {
  for (const effect of call.effects) {
    if (effect.kind !== 'read' || !isShown(effect) || wasMissing(call, effect.file.path, output)) continue;
    reads.push({ at: call.at, path: effect.file.path, via: call.kind === 'shell' ? 'shell' : 'tool' });
  }
}

function fromWorkspace(path: string, workspace: string | null): string {
  const slashed = path.replaceAll('\\', '/');
  return workspace && slashed.startsWith(`${workspace}/`) ? slashed.slice(workspace.length + 1) : slashed;
}

function isShown({ happened, command }: Effect): boolean {
  if (happened === 'no') return false;
  if (!command) return true;
  const { captured, redirects } = command.pipedTo.at(-1) ?? command;
  return !BLIND.has(command.program) && !captured && !redirects.some(({ mode, fd }) => mode !== 'read' && fd !== 2);
}

const COMPLAINT_EDGE = 500;

/** A shell line runs whether or not its file is there, so only its output tells. */
function wasMissing({ kind, status, commands }: CallFact, path: string, output: string): boolean {
  if (kind !== 'shell') return false;
  if (status === 'failed' && commands.length === 1 && commands[0]?.program === 'cat' && output === '') return true;
  const edges = output.slice(0, COMPLAINT_EDGE) + output.slice(-COMPLAINT_EDGE);
  if (!edges.includes('No such file')) return false;
  const name = fileNameOf(path);
  return [': No such file', "' for reading: No such file"].some((complaint) => edges.includes(name + complaint));
}
