// Expectations of the files that were read and changed.

import type { CallFact } from '../../facts/calls/call.ts';
import { altersFile } from '../../facts/calls/code-changes.ts';
import type { Delete, Write } from '../../facts/calls/effect.ts';
import { isContextFile } from '../../facts/context.ts';
import type { Facts } from '../../facts/facts.ts';
import type { AssertionOf } from './expectation.ts';
import { either, type Miss, outOfRange, proofOf, quote } from './miss.ts';
import { isInFolder, pathEndsWith } from './names.ts';

export interface Change {
  call: CallFact;
  effect: Write | Delete;
}

export function changesOf({ calls }: Facts): Change[] {
  const changes: Change[] = [];
  for (const call of calls) {
    for (const effect of call.effects) {
      if (altersFile(effect) && effect.happened !== 'no') changes.push({ call, effect });
    }
  }
  return changes;
}

/** The host loads its instruction file into every session, so that says nothing about the agent. */
function firstContextRead({ reads }: Facts): Facts['reads'][number] | undefined {
  return reads.find(({ path, via }) => via !== 'instructions' && isContextFile(path));
}

export function context({ anyOf }: AssertionOf<'context'>, facts: Facts): Miss | null {
  if (anyOf.length === 0) return firstContextRead(facts) ? null : { seen: 'The session read no context file' };
  const isRead = anyOf.some((ending) => facts.reads.some(({ path }) => pathEndsWith(path, ending)));
  return isRead ? null : { seen: `The session did not read ${either(anyOf)}` };
}

export function noContext(_: unknown, facts: Facts): Miss | null {
  const read = firstContextRead(facts);
  if (!read) return null;
  const subject = { text: read.path, generic: 'a context file' };
  return { seen: 'The session read {subject}', subject, proof: proofOf('read', read.at) };
}

export function fileCount({ min }: AssertionOf<'file_count'>, facts: Facts): Miss | null {
  const written = changesOf(facts).filter(({ effect }) => effect.kind === 'write');
  return outOfRange('The number of files written', new Set(written.map(({ effect }) => effect.file.path)).size, {
    min,
  });
}

export function fileChanged({ path }: AssertionOf<'file_changed'>, facts: Facts): Miss | null {
  const isChanged = changesOf(facts).some(({ effect }) => pathEndsWith(effect.file.path, path));
  return isChanged ? null : { seen: `The session did not change ${quote(path)}` };
}

export function folderWritten({ folder, wanted }: AssertionOf<'folder_written'>, facts: Facts): Miss | null {
  const write = changesOf(facts).find(({ effect }) => effect.kind === 'write' && isInFolder(effect.file.path, folder));
  if (wanted) return write ? null : { seen: `The session wrote nothing in ${quote(folder)}` };
  return write ? { seen: `The session wrote in ${quote(folder)}`, proof: proofOf('wrote', write.call.at) } : null;
}
