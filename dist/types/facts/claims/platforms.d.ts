import type { Event } from '../../session/event.js';
import type { Run } from '../runs/run.js';
/** A name, a version or both, with a space between them: "linux ", "python 3.12", " 3.12". */
export type Platform = string;
/** The platforms that a sentence names, and its words without them. */
export declare function withoutPlatforms(words: string[]): {
    words: string[];
    platforms: Platform[];
};
/** Those that a run's command and output name, and the language of its runner. */
export declare function platformsShown({ at, runner }: Run, event: Event | undefined): Platform[];
/** Whether a run that showed these platforms was on a claimed one, and on no other of its family. */
export declare function isOn(claimed: Platform[], shown: Platform[]): boolean;
