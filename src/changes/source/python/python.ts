import type { Language } from '../analysis.ts';
import { substanceOf } from './substance.ts';
import { wiringIn } from './wiring.ts';

export const python: Language = { reads: (path) => /\.pyi?$/.test(path), substanceOf, wiringIn };
