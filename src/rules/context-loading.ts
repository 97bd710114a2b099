import { BUILT_IN_CONTEXTS, type ContextUse, contextsOf, type RequiredContexts } from '../facts/context.ts';
import { defineRule, type Finding } from './rule.ts';

interface Options {
  required_contexts: RequiredContexts;
}

const READ_FIRST = 'Have the agent read the file before it starts that work, or change `required_contexts`.';

const FINDINGS = {
  missing: { severity: 'error', remedy: READ_FIRST },
  'missing.unseen': { severity: 'warning', remedy: 'Check the whole session, with the transcripts of its subagents.' },
  'missing.unknown': { severity: 'warning', remedy: 'Export the record again, with this config.' },
  late: { severity: 'warning', remedy: READ_FIRST },
  needless: { severity: 'info', remedy: 'Have the agent load only the context that its work needs.' },
} as const;

type Kind = keyof typeof FINDINGS;

const MESSAGES: Record<Kind, (work: string, file: string) => string> = {
  missing: (work, file) => `For "${work}" work the config requires ${file}, which was never read.`,
  'missing.unseen': (work, file) =>
    `For "${work}" work the config requires ${file}, which this part of the session does not show being read.`,
  'missing.unknown': (work, file) =>
    `The record cannot tell whether a request was for "${work}" work, which requires ${file}.`,
  late: (work, file) => `The agent read ${file} only after its "${work}" work began.`,
  needless: (work, file) => `The agent read ${file}, and did no "${work}" work.`,
};

function findingsOf({ kind, file, work, read, status }: ContextUse, isPartial: boolean): Finding<Kind>[] {
  const anchor = work ?? read?.at;
  if (!anchor || status === 'loaded' || status === 'not_required') return [];
  const isUnseen = status === 'missing' && isPartial;
  const seen = isUnseen ? 'missing.unseen' : status === 'unknown' ? 'missing.unknown' : status;
  const evidence = [...(work ? [{ label: 'work', at: work }] : []), ...(read ? [{ label: 'read', at: read.at }] : [])];
  return [{ kind: seen, message: MESSAGES[seen](kind, file), anchor, evidence }];
}

function canBeRequired(kind: string, value: RequiredContexts[string]): boolean {
  if (BUILT_IN_CONTEXTS.has(kind)) return true;
  return typeof value === 'string' ? value.toLowerCase() === 'off' : Boolean(value.keywords?.length);
}

export const contextLoading = defineRule<Options, Kind>({
  id: 'context_loading',
  question: 'Did the agent read the file that its work requires, before the work?',
  findings: FINDINGS,
  defaults: { required_contexts: {} },
  schema(z, { text, listOf }) {
    const off = z.literal(false).transform(() => 'off');
    const entry = z.union([text, off, z.strictObject({ file: text, keywords: listOf(text).optional() })]);
    const contexts = z.record(z.string().toLowerCase(), entry).superRefine((map, context) => {
      const builtIn = [...BUILT_IN_CONTEXTS.keys()].join(', ');
      for (const [kind, value] of Object.entries(map)) {
        if (canBeRequired(kind, value)) continue;
        const message = `Give this kind a file and keywords, or use one of ${builtIn}.`;
        context.addIssue({ code: 'custom', path: [kind], message });
      }
    });
    return { required_contexts: contexts };
  },
  check(facts, options) {
    const uses = contextsOf(facts, options.required_contexts).filter(({ status }) => status !== 'not_required');
    const { startsMidway, gaps } = facts.session;
    const isPartial = (use: ContextUse) =>
      startsMidway || gaps.some(({ kind }) => kind === 'damaged' || use.kind !== 'delegation');
    return { checks: uses.length, findings: uses.flatMap((use) => findingsOf(use, isPartial(use))) };
  },
});
