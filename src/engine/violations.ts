import { hash } from 'node:crypto';
import type { RuleSettings } from '../config/rule-settings.ts';
import type { Moment } from '../facts/moment.ts';
import { type Finding, type Proof, type Severity, typeOfKind } from '../rules/rule.ts';
import { redact } from '../secrets/redact.ts';
import type { Locate, Sighting } from './changes/locate.ts';
import { EXCERPT_LENGTH, quoteOf, type Showing } from './excerpt.ts';
import { type Evidence, NOTED, type Violation } from './report.ts';

const SUBJECT_LENGTH = 80;

/** The moment of the session that each piece of evidence shows. */
export type Citations = Map<Evidence, Moment>;

/** Gives a rule's findings their severities and ids, and makes their text fit to be shown. With a diff, places them in it. */
export function violationsOf(
  findings: Finding[],
  settings: RuleSettings,
  sessionId: string,
  showing: Showing,
  locate?: Locate,
  citations?: Citations,
): Violation[] {
  if (findings.length === 0) return [];
  const { rule, levels } = settings;
  const repeats = new Map<string, number>();
  const violations: Violation[] = [];
  const noted: Finding[] = [];
  const show = (finding: Finding, id: string, severity: Severity): Violation => ({
    id,
    type: typeOfKind(finding.kind),
    severity,
    message: messageOf(finding, showing),
    remedy: rule.findings[finding.kind]?.remedy ?? '',
    waiver: null,
    evidence: finding.evidence.map((proof) => evidenceOf(proof, showing, citations)),
  });

  for (const finding of findings) {
    const level = levels[finding.kind];
    if (!level) throw new Error(`The rule ${rule.id} reported "${finding.kind}", which it does not declare.`);
    if (level === 'noted') noted.push(finding);
    if (level === 'noted' || level === 'off') continue;
    const key = findingKey(sessionId, finding.anchor.id, rule.id, typeOfKind(finding.kind));
    const ordinal = repeats.get(key) ?? 0;
    repeats.set(key, ordinal + 1);
    // A finding that is dropped has used its ordinal, so that the others keep their ids.
    const sighting = locate?.(finding);
    if (!sighting?.undone) violations.push(placed(show(finding, findingId(key, ordinal), level), sighting));
  }
  if (noted[0]) {
    const first = show(noted[0], findingId(sessionId, rule.id, 'noted'), 'info');
    const count = noted.length === 1 ? 'Noted:' : `Noted ${noted.length} times. The first:`;
    violations.push({ ...first, type: NOTED, message: `${count} ${first.message}` });
  }
  return violations;
}

/** With the number of earlier findings that share it, it makes a finding's id. */
export function findingKey(sessionId: string, anchor: string, rule: string, type: string): string {
  return [sessionId, anchor, rule, type].join('\n');
}

function placed(violation: Violation, sighting: Sighting | undefined): Violation {
  if (!sighting?.location) return violation;
  const { remark } = sighting;
  const location = { ...sighting.location, path: redact(sighting.location.path) };
  return { ...violation, message: remark ? `${violation.message} ${remark}` : violation.message, location };
}

/** Waivers name findings by this, so what goes into it must never change. */
export function findingId(...parts: (string | number)[]): string {
  return hash('sha256', parts.join('\n')).slice(0, 8);
}

function messageOf({ message, subject }: Finding, showing: Showing): string {
  const ownWords = message.replace(/\s{2,}|[^\S ]/g, ' ');
  if (!subject) return ownWords;
  const quoted = quoteOf(subject.text, SUBJECT_LENGTH, showing)?.replaceAll('`', "'");
  const text = ownWords.replace('{subject}', () => (quoted ? `\`${quoted}\`` : subject.generic));
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function evidenceOf(
  { label, at, of = 'index' in at ? at : undefined }: Proof,
  showing: Showing,
  citations?: Citations,
): Evidence {
  const evidence = {
    label,
    file: redact(at.place.file),
    line: at.place.line,
    excerpt: quoteOf(at.text, EXCERPT_LENGTH, showing),
  };
  if (of) citations?.set(evidence, of);
  return evidence;
}
