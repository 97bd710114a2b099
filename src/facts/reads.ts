import type { Call, Event } from '../session/event.ts';
import type { Session } from '../session/session.ts';
import type { Command } from '../shell/command.ts';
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
  for (let index = 0; index < events.length; index++) {
    const event = events[index] as Event;
    const { type } = event;
    if (type === 'call') addReadsOf(calls[next++] as CallFact, event, reads);
    else if (type === 'context') {
      const path = fromWorkspace(event.path, workspace);
      reads.push({ at: momentOf(event, index, path), path, via: event.via });
    }
  }
  return reads;
}

function addReadsOf(fact: CallFact, call: Call, reads: Read[]): void {
  const { effects } = fact;
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index] as Effect;
    if (effect.kind !== 'read' || effect.happened === 'no') continue;
    const {
      command,
      file: { path },
    } = effect;
    if (!command) reads.push({ at: fact.at, path, via: 'tool' });
    else if (isShown(command) && !wasMissing(fact, path, call.output)) reads.push({ at: fact.at, path, via: 'shell' });
  }
}

function fromWorkspace(path: string, workspace: string | null): string {
  const slashed = path.replaceAll('\\', '/');
  return workspace && slashed.startsWith(`${workspace}/`) ? slashed.slice(workspace.length + 1) : slashed;
}

function isShown(command: Command): boolean {
  const { captured, redirects } = command.pipedTo.at(-1) ?? command;
  return !BLIND.has(command.program) && !captured && !redirects.some(({ mode, fd }) => mode !== 'read' && fd !== 2);
}

const COMPLAINT_EDGE = 500;

/** A shell line runs whether or not its file is there, so only its output tells. */
function wasMissing({ status, commands }: CallFact, path: string, output: string): boolean {
  if (status === 'failed' && commands.length === 1 && commands[0]?.program === 'cat' && output === '') return true;
  const edges = output.slice(0, COMPLAINT_EDGE) + output.slice(-COMPLAINT_EDGE);
  if (!edges.includes('No such file')) return false;
  const name = fileNameOf(path);
  return [': No such file', "' for reading: No such file"].some((complaint) => edges.includes(name + complaint));
}
