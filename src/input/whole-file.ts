import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A reader never sees half of it, however many write at once. A link in its place is replaced, and not followed. */
export function writeWhole(path: string, content: string | Buffer, mode?: number): void {
  const draft = join(dirname(path), `.${crypto.randomUUID()}.tmp`);
  try {
    // Unflushed, a power cut can leave the new name on a file of zeros. V8 would crash on such a cache at every start.
    writeFileSync(draft, content, { mode, flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
