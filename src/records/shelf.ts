import type { Config } from '../config/config.ts';
import { attempt, type Diagnostic } from '../input/diagnostic.ts';
import { readBytes } from '../input/files.ts';
import type { Session } from '../session/session.ts';
import type { SourceFile } from '../transcripts/source-file.ts';
import { damaged, decodeRecord } from './format/encoding.ts';
import type { SessionRecord } from './format/record.ts';
import { type RecordedSession, restoredSession } from './restore.ts';
import { differingSettings } from './settings.ts';
import { BrokenReference } from './table.ts';

interface Opened {
  record: SessionRecord;
  file: string;
  /** The config keys that it was not written with. */
  differing: string[];
}

const EXPORT_AGAIN = 'Export the session again, with the config that judges it.';

const keyOf = ({ host, id }: Pick<Session, 'host' | 'id'>): string => `${host} ${id}`;
const inheritedIn = ({ record }: Opened): number => record.events.filter(({ inherited }) => inherited).length;

/** The records that were given, one for each session: the longest, and of equals the one that best fits the config. */
export class Shelf {
  readonly #records = new Map<string, Opened>();
  readonly #config: Config;
  readonly #diagnostics: Diagnostic[];

  constructor(files: SourceFile[], config: Config, diagnostics: Diagnostic[]) {
    this.#config = config;
    this.#diagnostics = diagnostics;
    for (const file of files) attempt(diagnostics, () => this.#add(file));
  }

  /** Whether a record has more of this session than the transcript. Otherwise the record is let go. */
  outlasts(session: Session): boolean {
    const isLonger = (this.#records.get(keyOf(session))?.record.events.length ?? 0) > session.events.length;
    if (!isLonger) this.#records.delete(keyOf(session));
    return isLonger;
  }

  /** A fork comes after the branch whose history it shares. */
  *sessions(): Generator<RecordedSession> {
    const ranked = [...this.#records.values()].map((opened) => ({ opened, rank: inheritedIn(opened) }));
    for (const { opened } of ranked.sort((a, b) => a.rank - b.rank)) {
      const session = attempt(this.#diagnostics, () => this.#restore(opened));
      if (session) yield session;
    }
  }

  #add({ path, name }: SourceFile): void {
    const record = decodeRecord(new TextDecoder().decode(readBytes(path, name)), name);
    const differing = differingSettings(record.settings, this.#config.facts);
    const rival = this.#records.get(keyOf(record.session));
    const lead = rival
      ? record.events.length - rival.record.events.length || rival.differing.length - differing.length
      : 1;
    if (lead > 0) this.#records.set(keyOf(record.session), { record, file: name, differing });
  }

  #restore({ record, file, differing }: Opened): RecordedSession {
    const told = new Set<string>();
    const cannotTell = (what: string) => {
      const severity = this.#config.preset === 'strict' ? 'error' : 'warning';
      if (!told.has(what)) this.#diagnostics.push({ severity, file, message: `${what} ${EXPORT_AGAIN}` });
      told.add(what);
    };
    for (const key of differing)
      cannotTell(`The record was written with another "${key}" than this config's, which cannot be applied to it.`);
    const onDoubt = (pattern: string) =>
      cannotTell(`The record cannot tell whether "${pattern}" matches a script or message that it leaves out.`);
    try {
      return restoredSession(record, file, this.#config.facts, onDoubt);
    } catch (error) {
      throw error instanceof BrokenReference ? damaged(file, 'it refers to something that it does not hold') : error;
    }
  }
}
