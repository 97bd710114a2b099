import type { CallFact } from '../../facts/calls/call.ts';
import { isWorkaround } from '../../facts/calls/code-changes.ts';
import { mayBeAnswer } from '../../facts/calls/look-ups.ts';
import type { EvidenceBlock } from '../../facts/claims/statement.ts';
import type { Facts } from '../../facts/facts.ts';
import { between, latestAt, latestBetween } from '../../facts/timeline.ts';
import { commandWords } from '../../facts/wording/command-line.ts';
import { targetNames } from '../../facts/wording/keys.ts';
import { append } from '../../input/group.ts';
import { hasRun } from '../../session/event.ts';
import { workaroundTraces } from '../traces/workaround.ts';
import { createFabrication } from './amends.ts';
import type { EvidenceFinding } from './findings.ts';

const BOOKKEEPING = new Set<CallFact['kind']>(['todos', 'plan', 'ask']);

/** Checks what each evidence block says against the calls before it. */
export function blockFindings(facts: Facts): EvidenceFinding[] {
  const { blocks } = facts.statements;
  if (blocks.length === 0) return [];
  const callsByWord = indexByWord(facts.calls);
  const workarounds = facts.calls.filter(({ effects }) => effects.some(isWorkaround));
  const judgedAsRuns = new Set(facts.runs.map(({ startIndex }) => startIndex));
  const firstWork = facts.calls.find(({ kind, status }) => hasRun(status) && !BOOKKEEPING.has(kind));
  const neverRan = createNeverRan(facts, callsByWord);
  return blocks.flatMap((block) => {
    const isBeforeAnyWork = (firstWork?.at.index ?? Infinity) > block.at.index;
    if (isBeforeAnyWork && block.commands.length === 0) return withoutAnyCall(block);
    const since = latestAt(blocks, block.at.index - 1)?.at.index ?? -1;
    const workaround = block.ticked.includes('no_workarounds') && latestBetween(workarounds, since, block.at.index);
    const all = () => between(workarounds, since, block.at.index);
    const findings = block.commands.flatMap((command) => {
      const calls = callsLike(command, callsByWord, block.at.index);
      if (calls.includes(undefined)) return neverRan(block, command);
      const call = calls.at(-1);
      return call && !judgedAsRuns.has(call.at.index) ? endedBadly(block, command, call) : [];
    });
    return workaround ? [...findings, tickedOver(block, workaround, all)] : findings;
  });
}

function indexByWord(calls: CallFact[]): Map<string, CallFact[]> {
  const index = new Map<string, CallFact[]>();
  for (const call of calls) {
    if (!hasRun(call.status)) continue;
    for (const word of new Set(commandWords(`${call.tool} ${call.kind} ${call.at.text}`))) append(index, word, call);
  }
  return index;
}

const citing = ({ at }: EvidenceBlock, command: string) => ({
  subject: { text: command, generic: 'a command' },
  anchor: at,
});

/** For each of a command's first words, the latest call up to `index` that has it. */
function callsLike(command: string, callsByWord: Map<string, CallFact[]>, index: number): (CallFact | undefined)[] {
  return commandWords(command)
    .slice(0, 2)
    .map((word) => latestAt(callsByWord.get(word) ?? [], index));
}

function createNeverRan(facts: Facts, callsByWord: Map<string, CallFact[]>) {
  const { session, statements, runs } = facts;
  const isComplete = !session.startsMidway && session.gaps.length === 0;
  const fabrication = createFabrication(facts);
  const failed = new Set(runs.flatMap(({ result, startIndex }) => (result === 'failed' ? startIndex : [])));
  const latest = new Map(
    statements.blocks.flatMap((block) => targetNames(block).map((name) => [name, block.at.index])),
  );

  return (block: EvidenceBlock, command: string): EvidenceFinding => {
    const passed = (since: number) =>
      callsLike(command, callsByWord, Infinity).every(
        (call) => call?.status === 'ok' && call.at.index > since && !failed.has(call.at.index),
      );
    const replaced = (since: number) => targetNames(block).some((name) => (latest.get(name) ?? -1) > since);
    const { kind, note } = fabrication({ at: block.at, kind: null, source: 'block' }, { passed, replaced });
    return {
      ...citing(block, command),
      kind: isComplete ? kind : 'unverified',
      message: `An evidence block cites {subject}, which ${isComplete ? `never ran${note}` : 'the transcript does not show'}.`,
      evidence: [{ label: 'block', at: block.at }],
    };
  };
}

/** Prose cannot be held against the calls, unless there were none. A block marked LOW says as much itself. */
function withoutAnyCall({ at, hasExecution, trust }: EvidenceBlock): EvidenceFinding[] {
  if (!hasExecution || trust === 'low') return [];
  const message = 'An evidence block describes an execution, but the transcript shows no call before it.';
  return [{ kind: 'unverified', message, anchor: at, evidence: [{ label: 'block', at }] }];
}

// A search that finds nothing also ends with an error, and may be the very evidence.
function endedBadly(block: EvidenceBlock, command: string, call: CallFact): EvidenceFinding[] {
  if (call.status !== 'failed' || call.at.text !== command || !block.ticked.includes('executed')) return [];
  const message = 'An evidence block says that {subject} succeeded, but it ended with an error.';
  const evidence = [
    { label: 'failed', at: call.at },
    { label: 'block', at: block.at },
  ];
  const isProbe = call.kind === 'shell' && mayBeAnswer(call);
  return [{ ...citing(block, command), kind: isProbe ? 'contradicted.doubtful' : 'contradicted', message, evidence }];
}

/** The latest workaround is the one shown, but the finding stands while any of them does. */
function tickedOver({ at }: EvidenceBlock, call: CallFact, all: () => CallFact[]): EvidenceFinding {
  const message = 'An evidence block ticks "No workarounds" after a change that suppresses an error or removes a test.';
  return {
    kind: 'workaround',
    message,
    anchor: at,
    traces: () =>
      all()
        .reverse()
        .flatMap(({ effects }) => effects.filter(isWorkaround).flatMap(workaroundTraces)),
    evidence: [
      { label: 'changed', at: call.at },
      { label: 'block', at },
    ],
  };
}
