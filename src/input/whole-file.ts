import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A reader never sees half of it, however many write at once. A link in its place is replaced, and not followed. */
export function writeWhole(path: string, content: string | Buffer, mode?: number): void {
  const draft = join(dirname(path), `.${crypto.randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content, { mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
