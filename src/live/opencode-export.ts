import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Fields, fieldsOf, objectsOf, textOf } from '../transcripts/json/value.ts';
import type { OpenCodeServer } from './opencode-server.ts';

const LONG_OUTPUTS = 'tool-output';

/** Writes a session and each of its descendants as `opencode export` would. */
export async function exportSessions(server: OpenCodeServer, root: string, folder: string): Promise<void> {
  const ids = new Set([root]);
  for (const id of ids) {
    const name = encodeURIComponent(id);
    const [info, messages, children] = await Promise.all(
      ['', '/message', '/children'].map((part) => server.call(`/session/${name}${part}`)),
    );
    writeFileSync(join(folder, `${name}.json`), `${JSON.stringify({ info, messages }, null, 2)}\n`);
    for (const { parts } of objectsOf(messages)) for (const part of objectsOf(parts)) saveLongOutput(part, folder);
    for (const child of objectsOf(children)) ids.add(textOf(child.id));
  }
}

/** An output that was cut is kept whole in a file, which the transcript's reader looks for beside the export. */
function saveLongOutput({ state }: Fields, folder: string): void {
  const path = textOf(fieldsOf(fieldsOf(state).metadata).outputPath);
  if (basename(dirname(path)) === LONG_OUTPUTS && existsSync(path))
    cpSync(path, join(folder, LONG_OUTPUTS, basename(path)));
}
