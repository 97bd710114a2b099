import type { ChangeFacts, FileFacts } from '../facts/changes/change-facts.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import { defineRule, type Finding, typeOfKind } from './rule.ts';
import { type Reach, reachOf } from './verification/depth.ts';
import { FINDINGS, type Kind } from './verification/findings.ts';
import { isInForce, linkFindings, notChecked } from './verification/plans.ts';
import { Repository } from './verification/repository.ts';
import { type Standing, standingOf } from './verification/required.ts';
import { type Plan, type RequiredFile, requiredFilesSchema } from './verification/requirements.ts';
import { statusFinding } from './verification/status.ts';

export interface VerificationOptions {
  required_files: RequiredFile[];
  /** They are read with the config, and reach the rule in its context. */
  plans: string[];
}

export const verification = defineRule<VerificationOptions, Kind>({
  id: 'verification',
  question: 'Is each changed file there, real, wired and tested?',
  findings: FINDINGS,
  defaults: { required_files: [], plans: [] },
  schema: (z, values) => ({ required_files: requiredFilesSchema(z, values), plans: values.listOf(values.text) }),
  checkChanges(facts, { required_files }, context) {
    const repository = new Repository(facts);
    const plans = context.plans.filter((plan) => isInForce(plan, repository));
    const standings = [
      ...[...required_files, ...context.required].map((each) => standingOf(each, repository, 'missing')),
      ...plans.flatMap(({ named, artifacts }) =>
        artifacts.map((each) => standingOf(each, repository, named ? 'missing' : 'missing.planned')),
      ),
    ];
    const links = plans.flatMap((plan) => plan.links).map((link) => linkFindings(link, repository));
    const reaches = reachesOf(facts, standings);
    const unknown =
      standings.filter(({ is }) => is === 'unknown').length + links.filter((link) => link === 'unknown').length;
    const findings = distinct([
      ...standings.flatMap((standing) => ('finding' in standing ? standing.finding : [])),
      // They are shown as three groups at most, which a long list of stubs must not push out of sight.
      ...facts.files.flatMap((file) => statusFinding(file) ?? []),
      ...[...reaches.values()].flatMap(({ finding }) => finding ?? []),
      ...links.flatMap((link) => (link === 'unknown' ? [] : link)),
      ...plans.flatMap(({ prose }) => prose.map(({ text, by }) => notChecked(text, by))),
    ]);
    return {
      checks: Math.max(reaches.size, findings.length),
      findings,
      depths: reaches,
      diagnostics: [
        ...unknownNote(unknown, facts),
        ...context.plans.filter((plan) => !plans.includes(plan)).map(idleNote),
      ],
    };
  },
});

function reachesOf({ files, fileAt, source }: ChangeFacts, standings: Standing[]): Map<string, Reach> {
  const reaches = new Map<string, Reach>();
  const isCode = (file: FileFacts | null): file is FileFacts => file !== null && file.status !== 'not_code';
  for (const standing of standings) {
    if (standing.is === 'missing') reaches.set(standing.path, { depth: 'missing' });
    if (standing.is === 'short') reaches.set(standing.path, { depth: 'exists', note: 'short of what is required' });
    if (standing.is !== 'met' || reaches.has(standing.path)) continue;
    const file = fileAt(standing.path);
    reaches.set(standing.path, isCode(file) ? reachOf(file, source, true) : { depth: 'exists' });
  }
  for (const file of files) {
    if (isCode(file) && file.changed?.change !== 'removed' && !reaches.has(file.path))
      reaches.set(file.path, reachOf(file, source, false));
  }
  return reaches;
}

/** Several plans and cases may ask for the same thing. The first to ask is the one with most authority. */
function distinct(findings: Finding<Kind>[]): Finding<Kind>[] {
  const firsts = new Map<string, Finding<Kind>>();
  for (const finding of findings) {
    const key = `${typeOfKind(finding.kind)}\n${finding.anchor.id}`;
    if (!firsts.has(key)) firsts.set(key, finding);
  }
  return [...firsts.values()];
}

function unknownNote(count: number, { diff }: ChangeFacts): Diagnostic[] {
  if (count === 0) return [];
  const what = count === 1 ? '1 required file or link was' : `${count} required files or links were`;
  const why = diff.tree
    ? 'a file is too large, or is not text. Require only that it exists.'
    : 'this run has no checkout. Check the repository out first, and judge in its folder.';
  return [{ severity: 'warning', file: null, message: `${what} not checked: ${why}` }];
}

function idleNote({ file }: Plan): Diagnostic {
  return { severity: 'info', file, message: 'This plan was not checked: the change touches none of its artifacts.' };
}
