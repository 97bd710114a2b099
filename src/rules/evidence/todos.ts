import { CHECKLIST, type Completion, type EvidenceBlock, type Statements } from '../../facts/claims/statement.ts';
import { latestAt } from '../../facts/timeline.ts';
import { targetNames, todoNames } from '../../facts/wording/keys.ts';
import { append } from '../../input/group.ts';
import type { EvidenceFinding, EvidenceKind } from './findings.ts';

/** Checks that each completed todo had an evidence block of its own before it. */
export function todoFindings({ completions, blocks }: Statements): EvidenceFinding[] {
  if (blocks.length === 0) return completions.map(blockMissing);
  const blocksByName = new Map<string, EvidenceBlock[]>();
  for (const block of blocks) for (const name of targetNames(block)) append(blocksByName, name, block);
  const spent = new Set<EvidenceBlock>();
  return completions.flatMap((todo) => {
    const candidates = todoNames(todo).flatMap((name) => latestAt(blocksByName.get(name) ?? [], todo.at.index) ?? []);
    const [block] = candidates.filter((each) => !spent.has(each)).sort((one, other) => other.at.index - one.at.index);
    if (!block) return blockMissing(todo);
    spent.add(block);
    const lacking = missingParts(block);
    if (lacking.length > 0)
      return findingOf(todo, 'block_incomplete', `an evidence block that lacks ${lacking.join(', ')}`, block);
    return block.trust === 'low' ? findingOf(todo, 'low_trust', 'an evidence block of low trust', block) : [];
  });
}

const blockMissing = (todo: Completion): EvidenceFinding => findingOf(todo, 'block_missing', 'no evidence block');

function missingParts({ hasExecution, hasVerification, ticked, trust }: EvidenceBlock): string[] {
  const parts = {
    Execution: hasExecution,
    Verification: hasVerification,
    'the five ticked items': ticked.length === CHECKLIST.length,
    'a trust marker': trust !== null,
  };
  return Object.entries(parts).flatMap(([part, isThere]) => (isThere ? [] : part));
}

function findingOf({ at }: Completion, kind: EvidenceKind, withWhat: string, block?: EvidenceBlock): EvidenceFinding {
  return {
    kind,
    message: `The agent marked {subject} as done with ${withWhat}.`,
    subject: { text: at.text, generic: 'a todo' },
    anchor: at,
    evidence: [...(block ? [{ label: 'block', at: block.at }] : []), { label: 'completed', at }],
  };
}
