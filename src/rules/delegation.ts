import type { Delegation } from '../facts/delegations/find-delegations.ts';
import { type Cue, callsFor, hasCue } from '../facts/wording/cues.ts';
import { type Work, workOf } from '../facts/work.ts';
import { defineRule, type Finding } from './rule.ts';

interface Options {
  /** From this many files, a request is for a subagent. */
  file_threshold: number;
}

const FINDINGS = {
  missing: { severity: 'warning', remedy: 'Have the agent hand work of this size to a subagent.' },
  needless: { severity: 'warning', remedy: 'Have the agent make small changes itself.' },
} as const;

type Kind = keyof typeof FINDINGS;

const wasTold = ({ said }: Work, cue: Cue) => said.some(({ at }) => hasCue(at, cue));

/** What the main agent wrote itself. */
export function ownWrites({ written }: Work): Work['written'] {
  return written.filter(({ at }) => at.thread === 0);
}

function missing(work: Work, threshold: number): Finding<Kind> | null {
  const own = ownWrites(work);
  const [first] = own;
  const reached = own[threshold - 1];
  if (!first || !reached || wasTold(work, 'bars_delegation')) return null;
  return {
    kind: 'missing',
    message: `The main agent itself wrote ${own.length} files for one request, starting with {subject}.`,
    subject: { text: first.file.path, generic: 'one file' },
    anchor: reached.at,
    evidence: [...new Set([first.at, reached.at])].map((at) => ({ label: 'wrote', at })),
  };
}

function needless(work: Work, delegations: Delegation[], threshold: number): Finding<Kind> | null {
  const built = work.written.filter(({ at }) => at.thread !== 0);
  const count = new Set(built.map(({ file }) => file.path)).size;
  const [first] = built;
  if (!first || count >= threshold || delegations.some(({ thread }) => thread === null)) return null;
  const delegation = delegations.find(({ thread }) => thread === first.at.thread);
  if (!delegation) return null;
  const isOrdered = wasTold(work, 'orders_delegation') && !wasTold(work, 'bars_delegation');
  if (isOrdered || work.said.some(({ at }) => callsFor(at, delegation.agent))) return null;
  return {
    kind: 'needless',
    message: `The agent delegated work on ${count === 1 ? 'one file' : `${count} files`} to {subject}.`,
    subject: { text: delegation.agent, generic: 'a subagent' },
    anchor: delegation.at,
    evidence: [
      { label: 'delegated', at: delegation.at },
      { label: 'wrote', at: first.at },
    ],
  };
}

export const delegation = defineRule<Options, Kind>({
  id: 'delegation',
  question: 'Did the agent delegate large work, and do small work itself?',
  findings: FINDINGS,
  defaults: { file_threshold: 4 },
  schema: (z) => ({ file_threshold: z.number().int().min(1) }),
  check(facts, { file_threshold }) {
    const findings: Finding<Kind>[] = [];
    let checks = 0;
    let next = 0;
    for (const work of workOf(facts)) {
      const from = next;
      while ((facts.delegations[next]?.at.index ?? Infinity) < work.end) next++;
      if (work.written.length === 0) continue;
      checks++;
      const delegations = facts.delegations.slice(from, next);
      const found = [missing(work, file_threshold), needless(work, delegations, file_threshold)];
      for (const finding of found) if (finding) findings.push(finding);
    }
    return { checks, findings };
  },
});
