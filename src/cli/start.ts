import { statSync } from 'node:fs';
import type { Workload } from '../engine/runtime.ts';
import type { Pack } from './code-cache.ts';

/** How the process starts. It decides only how fast a command is. */
export interface Start {
  /** `brief` is over before tuning V8 would pay. */
  workload: Workload | 'brief';
  pack?: Pack;
}

/** The run that fills the cache may be for any event, and must not decide which functions later runs find compiled. */
const HOOK_PACK: Pack = { name: 'hook-pack.js', inFull: true };
const CHECK_PACK: Pack = { name: 'check-pack.js', inFull: false };

const READS_SESSIONS = ['export', 'inspect', 'run'];
const SMALL_BYTES = 512 * 1024;

/** A guess, made before the arguments are read. */
export function startOf([command = '', ...args]: string[]): Start {
  if (command === 'hook') return { workload: 'brief', pack: HOOK_PACK };
  if (command === 'check') return { workload: isSmall(args) ? 'small' : 'large', pack: CHECK_PACK };
  return { workload: READS_SESSIONS.includes(command) ? 'large' : 'brief' };
}

function isSmall(args: string[]): boolean {
  if (args.some((arg) => arg.startsWith('--base'))) return false;
  const bytes = args.reduce((sum, arg) => sum + bytesAt(arg), 0);
  return bytes > 0 && bytes <= SMALL_BYTES;
}

/** A folder or a glob may hold any amount. What names nothing is a flag or its value. */
function bytesAt(path: string): number {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : Infinity;
  } catch {
    return path.includes('*') ? Infinity : 0;
  }
}
