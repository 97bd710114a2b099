import type * as Zod from 'zod';
import type { DiffLine } from '../changes/diff.js';
import type { ChangeFacts } from '../facts/changes/change-facts.js';
import type { Facts } from '../facts/facts.js';
import type { Moment } from '../facts/moment.js';
import type { ValidationFacts } from '../facts/validation.js';
import type { Diagnostic } from '../input/diagnostic.js';
import type { Pattern } from '../input/pattern.js';
import type { Expectation } from './behavior/expectation.js';
import type { Plan, RequiredFile } from './verification/requirements.js';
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
     * The severity is the one before any preset or config; the remedy is one imperative sentence. A config may name
     * an `impossible` finding, but the rule never gives it.
     */
    findings: Record<Kind, {
        severity: Level;
        remedy: string;
        impossible?: boolean;
    }>;
    defaults: Options;
    /** Its keys in the config. Zod is handed in so that a run with no config file never loads it. */
    schema?(z: SchemaBuilders, values: ValueSchemas): {
        [Key in keyof Options]-?: Zod.ZodType<Options[Key]>;
    };
    /** Severities that follow from its options. */
    severities?(options: Options): Partial<Record<NoInfer<Kind>, Level>>;
    /** Judges one session. */
    check?(facts: Facts, options: Options, context: RuleContext): RuleOutcome<NoInfer<Kind>>;
    /** Judges the change under review. */
    checkChanges?(facts: ChangeFacts, options: Options, context: ChangeContext): ChangeOutcome<NoInfer<Kind>>;
    /** Judges the validation artifacts of the whole run. */
    checkArtifacts?(facts: ValidationFacts, options: Options): RuleOutcome<NoInfer<Kind>>;
}
/** What the project, rather than the transcript, says about a session. */
export interface RuleContext {
    /** Of the test case that the session is judged for. */
    expectations: Expectation[];
    /** The session's agents that the config or an agent definition describes. */
    agents: AgentProfile[];
}
export interface ChangeContext {
    /** What the test cases that applied require. */
    required: RequiredFile[];
    plans: Plan[];
}
export interface ChangeOutcome<Kind extends string = string> extends RuleOutcome<Kind> {
    /** How far each file got, by path. */
    depths?: Map<string, {
        depth: Depth;
        note?: string;
    }>;
    /** What it could not check, and why. */
    diagnostics?: Diagnostic[];
}
/** Each depth includes those before it. */
export type Depth = 'missing' | 'exists' | 'substantive' | 'wired' | 'functional';
export interface AgentProfile {
    /** As the session names it. */
    name: string;
    role: 'validator' | 'builder' | null;
    /** Its definition withholds the tools that write. */
    forbidsWriting: boolean;
}
/** The part of Zod that options need. Handing over all of it would keep all of it in the bundle. */
export type SchemaBuilders = Pick<typeof Zod, 'boolean' | 'enum' | 'int' | 'literal' | 'number' | 'record' | 'strictObject' | 'string' | 'union'>;
/** The config's own kinds of value, for a rule's options. */
export interface ValueSchemas {
    text: Zod.ZodType<string>;
    flag: Zod.ZodType<boolean>;
    regex: Zod.ZodType<Pattern>;
    globs(options?: {
        ignoreCase: boolean;
    }): Zod.ZodType<Pattern>;
    listOf<Item>(item: Zod.ZodType<Item>): Zod.ZodType<Item[]>;
    choice<const Words extends readonly [string, ...string[]]>(words: Words): Zod.ZodType<Words[number]>;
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
    subject?: {
        text: string;
        generic: string;
    };
    /** The event that the finding is about. With the session, type and subject, it makes the finding's id. */
    anchor: Pick<Moment, 'id'>;
    /** The two or three moments that prove it, in the order in which they happened. */
    evidence: Proof[];
    /** The file of the repository that it is about and, from `checkChanges`, the line at the head. */
    file?: {
        path: string;
        line?: number | null;
    };
    /** In place of `file`: what it is about in each file, by the session's paths. Asked only when a diff is judged. */
    traces?: () => Trace[];
}
/** What a deed left in one file, and how to know it in the change under review. */
export interface Trace {
    path: string;
    /** At the head, where that is known without a search. */
    line?: number | null;
    /** The line of the file's patch that shows it. */
    find?(patch: DiffLine[]): DiffLine | undefined;
    /** A sentence about the line that was found. `change` is what to call the change under review. */
    remark?(found: DiffLine, change: string): string;
    /**
     * Whether a patch in which nothing was found, and the text at the head if there is one, prove that it is gone.
     * Left out where the deed itself is the fault.
     */
    isUndone?(patch: DiffLine[], head: string | null): boolean;
}
export interface Proof {
    /** A word or two, such as `asked`, `refused`, `ran` or `claim`. */
    label: string;
    /** A whole `Moment` of the session leads to its entry in the report's timeline. */
    at: Moment | Pick<Moment, 'place' | 'text'>;
    /** The moment that `at` puts in other words. */
    of?: Moment;
}
export declare function defineRule<Options extends object, Kind extends string>(rule: Rule<Options, Kind>): Rule<Options, Kind>;
/** `refused.earlier_turn` is reported as `refused`. */
export declare function typeOfKind(kind: string): string;
/** Rule ids are accepted with hyphens and in any case. */
export declare function ruleIdOf(name: string): string;
