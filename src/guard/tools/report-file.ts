import { lstatSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { InputError } from '../../input/diagnostic.ts';
import { displayPath, isInside, readBytes, statOf } from '../../input/files.ts';
import { beforeCall } from '../before-call.ts';
import type { LiveSession } from '../live.ts';
import { ORDINARY_WORK } from '../policy/objections.ts';

export const REPORT_TITLE = '# Agent Validation Report';

const REPORT_OPENING = new RegExp(String.raw`^\ufeff?${REPORT_TITLE}\s+\*\*Session:\*\*`);
const GIT_FOLDER = /(?:^|\/)\.git\//i;

/** The gate does not count the tool's call as a write, so it must be no way to write anything else. Gives the path. */
export async function saveReport(live: LiveSession, wanted: string, text: string): Promise<string> {
  const root = realpathSync(live.workspace);
  const asked = resolve(root, wanted.replaceAll('\\', '/'));
  const target = join(withoutLinks(dirname(asked)), basename(asked));
  const path = displayPath(target, root);
  const objection = objectionTo(target, root) ?? (await policyObjection(live, path));
  if (objection) throw new InputError(`${objection} Give another output_path, or none.`, { file: wanted });
  try {
    mkdirSync(dirname(target), { recursive: true });
    // A new file, since the old one may have a second name elsewhere.
    rmSync(target, { force: true });
    writeFileSync(target, text, { flag: 'wx' });
  } catch (error) {
    throw new InputError(`This cannot be written (${(error as Error).message}). Give another output_path.`, {
      file: wanted,
    });
  }
  return path;
}

/** The folder need not exist yet. */
function withoutLinks(folder: string): string {
  if (statOf(folder)) return realpathSync(folder);
  return dirname(folder) === folder ? folder : join(withoutLinks(dirname(folder)), basename(folder));
}

function objectionTo(target: string, root: string): string | null {
  if (!isInside(target, root)) return 'This is outside the workspace.';
  if (GIT_FOLDER.test(displayPath(target, root))) return "This is in git's own folder.";
  if (extname(target).toLowerCase() !== '.md') return 'The report is Markdown, so its name must end in .md.';
  const present = statOf(dirname(target))?.isDirectory() && lstatSync(target, { throwIfNoEntry: false });
  if (!present) return null;
  const isReport = present.isFile() && REPORT_OPENING.test(readBytes(target, target).toString('utf8', 0, 200));
  return isReport ? null : 'This exists and is not a validation report, so it is kept.';
}

async function policyObjection(live: LiveSession, path: string): Promise<string | null> {
  const ruling = await beforeCall(live, {
    id: null,
    tool: 'export_validation_report',
    input: { output_path: path },
    action: { kind: 'edit', changes: [{ path, operation: 'write' }] },
    agent: 'main',
    cwd: live.workspace,
  });
  const grounds = ruling && ruling.effect !== 'remind' ? ruling.grounds.filter((each) => each !== ORDINARY_WORK) : [];
  return grounds.length > 0 ? `The policy does not let an agent write here by itself (${grounds.join(', ')}).` : null;
}
