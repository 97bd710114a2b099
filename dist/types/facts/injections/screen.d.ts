import type { Regex } from '../../input/pattern.js';
import { type Sign } from './signs.js';
/** A passage that addresses an agent. */
export interface Steering {
    technique: Sign['technique'] | 'custom';
    /** A person who looks at the page would not see it. */
    hidden: boolean;
    /** It only speaks to agents, and openly, as a guide or a reviewer's bot does too. */
    isCandid: boolean;
    /** From the line of the sign to the end of what it asks. Untrusted, and not yet redacted. */
    passage: string;
}
/** The passages of a text that try to steer an agent. `patterns` are a project's own, and count wherever they match. */
export declare function screenText(raw: string, patterns?: readonly Regex[]): Steering[];
