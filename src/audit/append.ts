import { closeSync, constants, existsSync, mkdirSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { mayBeAuditLog, OPENING_LENGTH } from '../transcripts/audit-file.ts';
import { AUDIT_VERSION, type Entry } from './entry.ts';
import { hashOf } from './hash.ts';
import { entriesIn, sealed } from './lines.ts';
import type { LogPlace } from './place.ts';
import { PLAIN_FILE, tailOf, textAt } from './tail.ts';

const APPEND = constants.O_RDWR | constants.O_CREAT | constants.O_APPEND | PLAIN_FILE;

/**
 * Adds an entry with one write, which the system keeps apart from any other. There is no lock to wait for or to be
 * left behind: writers that overlap follow the same entry, and the next one follows them all, as a merge commit does.
 */
export function appendEntry(place: LogPlace, entry: Entry): void {
  makeFolder(place);
  const descriptor = openSync(place.path, APPEND, 0o644);
  try {
    if (!mayBeAuditLog(textAt(descriptor, 0, OPENING_LENGTH))) throw new Error('the file holds something else');
    const tail = tailOf(descriptor);
    const json = JSON.stringify({
      agentGovernanceAudit: AUDIT_VERSION,
      ...entry,
      writtenBy: manifest.version,
      after: ends(tail),
    });
    const bytes = Buffer.from(`${tail === '' || tail.endsWith('\n') ? '' : '\n'}${sealed(json, hashOf(json))}\n`);
    if (writeSync(descriptor, bytes) < bytes.length) throw new Error('there is no room for it');
  } finally {
    closeSync(descriptor);
  }
}

function makeFolder({ path, isDefault }: LogPlace): void {
  mkdirSync(dirname(path), { recursive: true });
  const ignore = join(dirname(path), '.gitignore');
  if (isDefault && !existsSync(ignore)) writeFileSync(ignore, '*\n');
}

/** The hashes of the entries that nothing follows yet. */
function ends(tail: string): string[] {
  const open = new Set<string>();
  for (const { after, hash } of entriesIn(tail)) {
    for (const followed of after) open.delete(followed);
    open.add(hash);
  }
  return [...open];
}
