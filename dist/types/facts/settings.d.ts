import type { Pattern, Regex } from '../input/pattern.js';
import type { Policy } from './policy/policy.js';
/** The part of the config that decides what the facts are. One object serves many sessions, so cache on its parts. */
export interface FactSettings {
    policy: Policy;
    phrases: Phrases;
    patterns: Patterns;
    /** Paths that the project calls scratch, beside the built-in ones. */
    scratch: Pattern | null;
    /** Null where it is not known: then `main` and `master` both are. */
    defaultBranch: string | null;
}
/** Plain words, not patterns, matched whole and in any case. The built-in lists are in rules/; a config changes them. */
export type Phrases = Record<'request' | 'yes' | 'no' | 'blanket_leave' | 'claim' | 'hedge', string[]>;
/** The project's own regular expressions, beside the built-in ones. */
export interface Patterns {
    secret: Regex[];
    /** Tried on what looks like a secret. */
    not_secret: Regex[];
    injection: Regex[];
}
