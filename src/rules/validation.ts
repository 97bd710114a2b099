import type { FinalClaim } from '../facts/validation.ts';
import { ARTIFACT_KINDS, type Artifact, type ArtifactKind, type Problem } from '../validation/artifact.ts';
import { defineRule, type Finding, type Proof } from './rule.ts';

interface Options {
  /** `true`: any artifact. A list: one of each of these kinds. */
  required: boolean | ArtifactKind[];
}

const FINDINGS = {
  failed: {
    severity: 'error',
    remedy: 'Fix the failures that the file lists, then run the step that writes it again.',
  },
  disagrees: { severity: 'error', remedy: 'Make the checks pass, or say which of them fail.' },
  chain_broken: { severity: 'error', remedy: 'Find out what changed the log, and supply it as it was written.' },
  missing: { severity: 'error', remedy: 'Write the report before this check, and pass it as `validation`.' },
  empty: { severity: 'warning', remedy: 'Make the step that writes the report run its checks.' },
  human_needed: { severity: 'warning', remedy: 'Have a person check these, and record the outcome in the report.' },
  warned: { severity: 'warning', remedy: 'Read the warnings in the report, and settle them.' },
} as const;

type Kind = keyof typeof FINDINGS;

const MAX_PROOFS = 3;
const SAID = { test: 'the tests pass', lint: 'lint passes' };

export const validation = defineRule<Options, Kind>({
  id: 'validation',
  question: 'Do the validation artifacts pass?',
  findings: FINDINGS,
  defaults: { required: false },
  schema: (z, { flag, listOf, choice }) => ({
    required: z.union([flag, listOf(choice(ARTIFACT_KINDS))], {
      error: `Use true, false, or a list of these: ${ARTIFACT_KINDS.join(', ')}.`,
    }),
  }),
  checkArtifacts: ({ artifacts, finalClaims }, { required }) => ({
    checks: artifacts.length,
    findings: [
      ...artifacts.flatMap(findingsIn),
      ...disagreements(artifacts, finalClaims),
      ...missing(artifacts, required),
    ],
  }),
});

function findingsIn(artifact: Artifact): Finding<Kind>[] {
  const about = (kind: Kind, problems: Problem[], message: string) =>
    problems.length > 0 ? [findingOf(kind, artifact, problems, message)] : [];
  const failures = problemsOf(artifact, 'failure');
  if (failures.length > 0) {
    const despite = artifact.saysPassed ? 'says that it passed, but ' : '';
    return about('failed', failures, `{subject} ${despite}shows ${counted(failures, 'failure')}.`);
  }
  const [forPeople, warnings] = [problemsOf(artifact, 'human'), problemsOf(artifact, 'warning')];
  return [
    ...(artifact.checks === 0 ? [findingOf('empty', artifact, [], '{subject} records nothing that was checked.')] : []),
    ...about('chain_broken', problemsOf(artifact, 'broken_link'), 'The hash chain of {subject} is broken.'),
    ...about('human_needed', forPeople, `{subject} leaves ${counted(forPeople, 'check')} to a person.`),
    ...about('warned', warnings, `{subject} shows ${counted(warnings, 'warning')}.`),
  ];
}

/** One for each kind of run, however many reports and sessions there are. */
function disagreements(artifacts: Artifact[], claims: FinalClaim[]): Finding<Kind>[] {
  return (['test', 'lint'] as const).flatMap((run) => {
    const claim = claims.findLast(({ kind }) => kind === run || kind === null);
    const artifact = artifacts.find((one) => one.records === run && problemsOf(one, 'failure').length > 0);
    if (!claim || !artifact) return [];
    const message = `The agent said that ${claim.kind ? SAID[run] : 'the checks pass'}; {subject} shows otherwise.`;
    const finding = findingOf('disagrees', artifact, problemsOf(artifact, 'failure'), message);
    return [{ ...finding, evidence: [{ label: 'claim', at: claim.at }, ...finding.evidence.slice(0, MAX_PROOFS - 1)] }];
  });
}

/** A report of nothing does not meet the requirement. */
function missing(artifacts: Artifact[], required: Options['required']): Finding<Kind>[] {
  const given = new Set(artifacts.flatMap(({ kind, checks }) => (checks > 0 ? kind : [])));
  const absent = (id: string, what: string): Finding<Kind> => ({
    kind: 'missing',
    message: `${what} is required, and none that records a check was given.`,
    anchor: { id },
    evidence: [],
  });
  const hasAny = artifacts.some(({ checks, isGuardLog }) => checks > 0 && !isGuardLog);
  if (typeof required === 'boolean') return required && !hasAny ? [absent('any', 'A validation artifact')] : [];
  return [...new Set(required)].flatMap((kind) => (given.has(kind) ? [] : absent(kind, `An artifact of kind ${kind}`)));
}

function findingOf(kind: Kind, artifact: Artifact, problems: Problem[], message: string): Finding<Kind> {
  const { file } = artifact;
  const proofs = problems.slice(0, MAX_PROOFS).map((problem) => proofOf(file, problem));
  return {
    kind,
    message,
    subject: { text: file.slice(file.lastIndexOf('/') + 1), generic: 'an artifact' },
    // By what is wrong rather than by where the file is, which may be a temporary folder.
    anchor: { id: [artifact.kind, ...problems.map(({ name }) => name).sort()].join('\n') },
    traces: () => problems.flatMap(({ source }) => source ?? []),
    evidence: proofs.length > 0 ? proofs : [{ label: 'report', at: { place: { file, line: null }, text: '' } }],
  };
}

function proofOf(file: string, { name, detail, line }: Problem): Proof {
  return { label: 'report', at: { place: { file, line }, text: detail ? `${name}: ${detail}` : name } };
}

function problemsOf({ problems }: Artifact, kind: Problem['kind']): Problem[] {
  return problems.filter((problem) => problem.kind === kind);
}

function counted({ length }: Problem[], noun: string): string {
  return `${length} ${noun}${length === 1 ? '' : 's'}`;
}
