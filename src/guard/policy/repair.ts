import { Locator } from '../../facts/calls/locator.ts';
import { type Diagnostic, describeDiagnostic } from '../../input/diagnostic.ts';
import { redact } from '../../secrets/redact.ts';
import type { LiveCall, LiveSession } from '../live.ts';
import type { Ruling } from '../ruling.ts';

const GROUNDS = ['guard/config'];
const MOST_FAULTS = 5;

/**
 * With no policy there is no knowing what is forbidden, so everything is. What stays open is the way to mend it: the
 * agent may ask the person, read the config's files, and edit them with approval.
 */
export function whileBroken(live: LiveSession, call: LiveCall, files: string[], faults: Diagnostic[]): Ruling | null {
  const { action, cwd } = call;
  const locator = new Locator(live.workspace, null);
  const config = new Set(files.map((file) => locator.resolve(file)));
  const areConfig = (paths: string[]) =>
    paths.length > 0 && paths.every((path) => config.has(locator.resolve(path, null, cwd)));
  if (action.kind === 'ask' || (action.kind === 'read' && areConfig(action.paths))) return null;

  const cause = redact(faults.slice(0, MOST_FAULTS).map(describeDiagnostic).join('\n'));
  if (action.kind === 'edit' && areConfig(action.changes.flatMap(({ path, movedTo }) => [path, movedTo ?? path]))) {
    const message = `agent-governance: the config does not load, and an edit of it needs a person's approval.\n${cause}`;
    return { effect: 'review', grounds: GROUNDS, message };
  }
  const message =
    `agent-governance blocked this call, because its config does not load.\n${cause}\n` +
    'Do not look for another route. Tell the user, who can correct the file, or read it and propose the correction ' +
    'with your edit tool. Calls go through again as soon as it loads.';
  return { effect: 'deny', grounds: GROUNDS, message };
}
