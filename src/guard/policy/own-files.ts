import { placeOfLog } from '../../audit/place.ts';
import { DEFAULT_CONFIG_PATHS } from '../../config/default-paths.ts';
import type { CallFact } from '../../facts/calls/call.ts';
import type { Effect } from '../../facts/calls/effect.ts';
import { Locator } from '../../facts/calls/locator.ts';
import { globPattern } from '../../input/pattern.ts';
import type { LiveSession } from '../live.ts';
import type { Objection } from './objections.ts';

/** Where a host is told to start the guard, or can be told not to. */
const HOST_SETTINGS = [
  '.claude/settings.json',
  '.claude/settings.local.json',
  '~/.claude/settings.json',
  ...['.', '.opencode', '~/.config/opencode'].flatMap((folder) => [
    `${folder}/opencode.json`,
    `${folder}/opencode.jsonc`,
  ]),
  ...['.opencode', '~/.config/opencode'].flatMap((folder) =>
    ['plugin', 'plugins'].flatMap((name) => ['js', 'ts'].map((type) => `${folder}/${name}/agent-governance.${type}`)),
  ),
];

/** Claude Code lays the settings of the folder that it is started in over the others. */
const SETTINGS_ANYWHERE = /(?:^|\/)\.claude\/settings(?:\.local)?\.json$/;
const INSTALLATION = /(?:^|\/)node_modules\/agent-governance\//;
const WILDCARD = /[*?[]/;
/** A longer one is no pattern that a person wrote, and can be slow to match. */
const LONGEST_GLOB = 200;

type Change = Extract<Effect, { kind: 'write' | 'delete' }>;

/** No setting lifts this, since it is what keeps the agent from changing the settings. */
export function touchingOwnFiles(live: LiveSession, call: CallFact, configFiles: string[]): Objection[] {
  const changes = call.effects.filter((effect) => effect.kind === 'write' || effect.kind === 'delete');
  if (changes.length === 0) return [];
  const log = placeOfLog(live.workspace, live.env).path;
  const own = asEffectsName(live, [...configFiles, ...DEFAULT_CONFIG_PATHS, ...HOST_SETTINGS, log]);
  const folders = asEffectsName(live, live.cacheFolder ? [live.cacheFolder] : []);
  const reason = "This is part of the guard's own settings, program or audit log.";
  return changes
    .filter((change) => reachesFile(change, own) || altersProgram(change, folders))
    .map(({ file }) => ({ effect: 'review', ground: 'guard/own_files', subject: file.path, reason }));
}

/** In the spelling of `FileRef.path`, and in lower case, as some file systems ignore it. */
export function asEffectsName({ workspace }: LiveSession, paths: readonly string[]): string[] {
  const locator = new Locator(workspace, null);
  return paths.map((path) => locator.locate(locator.resolve(path), false).path.toLowerCase());
}

function reachesFile(change: Change, own: string[]): boolean {
  const path = change.file.path.toLowerCase();
  if (SETTINGS_ANYWHERE.test(path)) return true;
  const takesFolders = change.kind === 'delete' ? change.recursive || change.movedTo : change.movedFrom;
  const places = takesFolders ? own.flatMap(withFolders) : own;
  if (places.includes(path)) return true;
  if (!change.command || !WILDCARD.test(path) || path.length > LONGEST_GLOB) return false;
  // As in a shell, a wildcard neither leaves its folder nor stands for a leading dot.
  const depth = path.split('/').length;
  const hidden = path.split('/').map((name) => name.startsWith('.'));
  const near = places.filter((place) => {
    const names = place.split('/');
    return names.length === depth && names.every((name, index) => hidden[index] || !name.startsWith('.'));
  });
  const pattern = globPattern([path]);
  return near.some((place) => pattern.test(place));
}

/** To delete a cache or the installed packages is routine, and changes no decision unseen. */
function altersProgram({ kind, file }: Change, folders: string[]): boolean {
  const path = file.path.toLowerCase();
  return kind === 'write' && (INSTALLATION.test(path) || folders.some((folder) => `${path}/`.startsWith(`${folder}/`)));
}

function withFolders(path: string): string[] {
  return path.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'));
}
