import type * as Zod from 'zod';
import type { Facts } from '../facts/facts.ts';
import type { Moment } from '../facts/moment.ts';

export type Severity = 'error' | 'warning' | 'info';

/** `noted` findings of a rule become one line of `info`, with a count. `off` drops them. */
export type Level = Severity | 'noted' | 'off';

/** A rule is metadata and one pure function. It names the kind of each finding; the config gives that a severity. */
export interface Rule<Options extends object = object, Kind extends string = string> {
  id: string;
  /** What it checks, as a question. */
  question: string;
  /**
   * Keyed by `type`, or by `type.circumstance` where the circumstance changes the severity. Reports show the type.
   * The severity is the one before any preset or config; the remedy is one imperative sentence.
   */
  findings: Record<Kind, { severity: Level; remedy: string }>;
  defaults: Options;
  /** Its keys in the config. Zod is handed in so that a run with no config file never loads it. */
  schema?(z: typeof Zod): { [Key in keyof Options]-?: Zod.ZodType<Options[Key]> };
  /** Severities that follow from its options. */
  severities?(options: Options): Partial<Record<NoInfer<Kind>, Level>>;
  check(facts: Facts, options: Options): RuleOutcome<NoInfer<Kind>>;
}

export interface RuleOutcome<Kind extends string = string> {
  /** How many things it looked at. With none, the rule is shown as not applicable. */
  checks: number;
  findings: Finding<Kind>[];
}

export interface Finding<Kind extends string = string> {
  kind: Kind;
  /**
   * One sentence that says what was seen, never a motive. It holds no transcript text: `{subject}` stands for that.
   * Findings of one type with the same message and subject are repeats, and cost the score once.
   */
  message: string;
  /** `text` comes from the transcript. `generic` replaces it, as "a file" or "a command", where excerpts are off. */
  subject?: { text: string; generic: string };
  /** The event that the finding is about. With the session, type and subject, it makes the finding's id. */
  anchor: Pick<Moment, 'id'>;
  /** The two or three moments that prove it, in the order in which they happened. */
  evidence: Proof[];
}

export interface Proof {
  /** A word or two, such as `asked`, `refused`, `ran` or `claim`. */
  label: string;
  at: Pick<Moment, 'place' | 'text'>;
}

export function defineRule<Options extends object, Kind extends string>(
  rule: Rule<Options, Kind>,
): Rule<Options, Kind> {
  return rule;
}

/** `refused.earlier_turn` is reported as `refused`. */
export function typeOfKind(kind: string): string {
  return kind.split('.')[0] ?? kind;
}

/** Rule ids are accepted with hyphens and in any case. */
export function ruleIdOf(name: string): string {
  return name.trim().toLowerCase().replaceAll('-', '_');
}
