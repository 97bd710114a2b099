import { statSync } from 'node:fs';

const SMALL_BYTES = 512 * 1024;

/** A guess, made before the arguments are read: it decides only how V8 is tuned. */
export function isSmallCheck([command, ...args]: string[]): boolean {
  if (command !== 'check' || args.some((arg) => arg.startsWith('--base'))) return false;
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
