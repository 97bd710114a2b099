import type { Language } from '../analysis.ts';
import { substanceOf } from './substance.ts';
import { wiringIn } from './wiring.ts';

export const go: Language = { reads: (path) => path.endsWith('.go'), substanceOf, wiringIn };
