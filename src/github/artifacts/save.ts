import { join, sep } from 'node:path';
import { type Diagnostic, InputError } from '../../input/diagnostic.ts';
import type { GitHub } from '../client.ts';
import { ApiError } from '../failure.ts';
import { download } from './download.ts';
import { MAX_UNPACKED_BYTES } from './limits.ts';
import { describeUpload, type Upload } from './list.ts';
import { unpack } from './unpack.ts';

export interface Saved {
  upload: Upload;
  /** Absolute. */
  paths: string[];
}

/** What a file system would read as a path, or refuses in a name. */
const UNSAFE_IN_NAME = /[\\/:*?"<>|\p{Cc}]|[. ]$/gu;

/** Puts each artifact in a folder of its name below `root`. One that fails is reported, and the rest go on. */
export async function saveUploads(github: GitHub, uploads: Upload[], root: string, diagnostics: Diagnostic[]) {
  const saved: Saved[] = [];
  const taken = new Set<string>();
  const room = { bytes: MAX_UNPACKED_BYTES };
  for (const upload of uploads) {
    const folder = join(root, freeName(upload.name, taken));
    try {
      const bytes = await download(github, upload);
      saved.push({ upload, paths: await unpack(bytes, folder, room) });
    } catch (error) {
      const message = error instanceof ApiError ? error.message : notUnpacked(upload, error, root);
      diagnostics.push({ severity: 'error', file: null, message });
    }
  }
  return saved;
}

/** The oldest artifact of a name keeps it, so that a later upload renames nothing. Some file systems ignore case. */
function freeName(name: string, taken: Set<string>): string {
  const safe = name.replace(UNSAFE_IN_NAME, '_');
  let free = safe;
  for (let count = 2; taken.has(free.toLowerCase()); count++) free = `${safe} (${count})`;
  taken.add(free.toLowerCase());
  return free;
}

function notUnpacked(upload: Upload, error: unknown, root: string): string {
  const said = (error instanceof Error ? error.message : String(error)).replaceAll(root + sep, '');
  const cause = error instanceof InputError ? said : `It is damaged or unsafe (${said.slice(0, 200)}).`;
  return `Could not unpack the ${describeUpload(upload)}. ${cause} Upload only what is to be judged, with actions/upload-artifact.`;
}
