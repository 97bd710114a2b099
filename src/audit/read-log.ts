import { tooNew } from '../input/stored-version.ts';
import { numberOf, stringOf, textOf, timeOf } from '../transcripts/json/value.ts';
import { AUDIT_VERSION } from './entry.ts';
import { hashOf } from './hash.ts';
import { entriesIn, type StoredEntry } from './lines.ts';

export interface AuditLog {
  entries: number;
  /** The first entry that breaks the chain. */
  broken: { line: number; cause: BreakCause } | null;
  /** None if the chain is broken. */
  testimony: Testimony[];
}

/** `altered`: the entry does not give its hash. `unlinked`: one that it follows is not before it. */
export type BreakCause = 'altered' | 'unlinked';

/** What an entry says of who let a call run. */
export interface Testimony {
  host: string;
  session: string;
  call: string;
  says: (typeof SAYINGS)[number];
  /** Epoch milliseconds: when the dialog was shown, for an answer that was matched to it by its subject. */
  shownAt: number | null;
}

const SAYINGS = ['yes', 'always', 'no', 'dialog', 'no_dialog'] as const;

/** Verifies a log and reads it, in one pass. Throws `InputError` for one that a later release wrote to. */
export function readLog(text: string, file: string): AuditLog {
  const log: AuditLog = { entries: 0, broken: null, testimony: [] };
  const earlier = new Set<string>();
  for (const entry of entriesIn(text)) {
    const version = numberOf(entry.fields.agentGovernanceAudit) ?? 0;
    if (version > AUDIT_VERSION)
      throw tooNew('audit log', file, { version, known: AUDIT_VERSION, writtenBy: entry.fields.writtenBy });
    log.entries++;
    if (log.broken) continue;
    const cause = faultOf(entry, earlier);
    if (cause) log.broken = { line: entry.line, cause };
    earlier.add(entry.hash);
    const testimony = testimonyOf(entry);
    if (testimony) log.testimony.push(testimony);
  }
  return log.broken ? { ...log, testimony: [] } : log;
}

function faultOf({ hashed, hash, after }: StoredEntry, earlier: ReadonlySet<string>): BreakCause | null {
  if (hashOf(hashed) !== hash) return 'altered';
  return after.every((followed) => earlier.has(followed)) ? null : 'unlinked';
}

function testimonyOf({ fields }: StoredEntry): Testimony | null {
  const said = fields.event === 'answer' ? fields.answer : fields.event;
  const [says, call] = [SAYINGS.find((saying) => saying === said), stringOf(fields.call)];
  if (!says || !call) return null;
  return { host: textOf(fields.host), session: textOf(fields.session), call, says, shownAt: timeOf(fields.shownAt) };
}
