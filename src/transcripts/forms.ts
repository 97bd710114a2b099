import { attempt, type Diagnostic, InputError } from '../input/diagnostic.ts';
import { HeapBudget } from '../input/heap-budget.ts';
import { Conversation, type Reading } from './conversation.ts';
import type { Member } from './family.ts';
import { addLaterWork } from './later-work.ts';
import type { Piece, Pieces, Reader } from './reader.ts';

export interface ReadMember {
  conversation: Conversation;
  /** The pieces that it was made from, those of its richest form first. */
  pieces: Pieces;
}

/**
 * Reads a conversation from the richest form that can be read, and adds any later work that the others hold. A richer
 * form that cannot be read is still an error, since nothing shows what was in it.
 */
export function readMember(reader: Reader, member: Member, reading: Reading, start: Start): ReadMember {
  const faults: Diagnostic[] = [];
  for (const [index, pieces] of member.entries()) {
    const conversation = attempt(faults, () => readForm(reader, pieces, reading, start));
    if (!conversation) continue;
    reading.diagnostics.push(...faults);
    const added = member.slice(index + 1).flatMap((poorer) => addForm(reader, poorer, conversation, reading, start));
    return { conversation, pieces: [...pieces, ...added] };
  }
  throw new InputError(faults);
}

/** What a subagent has from the call that started it. */
interface Start {
  agent?: string;
  unattended?: boolean;
}

function readForm(reader: Reader, pieces: Pieces, reading: Reading, { agent, unattended }: Start): Conversation {
  const conversation = new Conversation(reading, agent, unattended);
  reader.read(pieces, conversation);
  return conversation;
}

/** A poorer form that adds nothing leaves no trace, not even of its own damage. Returns the pieces that were used. */
function addForm(reader: Reader, pieces: Pieces, to: Conversation, reading: Reading, start: Start): readonly Piece[] {
  const trial: Reading = {
    ...reading,
    keys: new Map(reading.keys),
    gaps: [],
    diagnostics: [],
    events: new HeapBudget('events'),
  };
  const other = attempt([], () => readForm(reader, pieces, trial, start));
  if (!other || !addLaterWork(to, other)) return [];
  reading.saved = trial.saved;
  for (const [key, uses] of trial.keys) reading.keys.set(key, uses);
  for (const gap of trial.gaps) reading.gaps.push(gap);
  for (const diagnostic of trial.diagnostics) reading.diagnostics.push(diagnostic);
  return pieces;
}
