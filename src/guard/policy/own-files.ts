import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { placeOfLog } from '../../audit/place.ts';
import { DEFAULT_CONFIG_PATHS } from '../../config/default-paths.ts';
import type { CallFact } from '../../facts/calls/call.ts';
import type { Effect } from '../../facts/calls/effect.ts';
import { Locator } from '../../facts/calls/locator.ts';
import { globPattern } from '../../input/pattern.ts';
import type { LiveSession } from '../live.ts';
import type { Objection } from './objections.ts';

/** Where a host is told to start the guard, or can be told not to. It reads them in the home folder and subfolders too. */
const CLAUDE_SETTINGS = String.raw`\.claude/settings(?:\.local)?\.json|\.mcp\.json`;
const OPENCODE_SETTINGS = String.raw`opencode\.jsonc?|\.?opencode/plugins?/agent-governance\.\w+`;
/** What `init` writes to start it. They are looked for in the folders above the project too. */
const LAUNCHERS = String.raw`\.claude/hooks/agent-governance\.cjs|\.agent-governance/installed-at`;
const HOST_SETTINGS = new RegExp(`(?:^|/)(?:${CLAUDE_SETTINGS}|${OPENCODE_SETTINGS}|${LAUNCHERS})$`);
/** The usual ones among them, which a wildcard or the removal of a folder can reach without naming. */
const USUAL_SETTINGS = [
  '.claude/settings.json',
  '.claude/settings.local.json',
  '.claude/hooks/agent-governance.cjs',
  '.agent-governance/installed-at',
  '.mcp.json',
  '.opencode/plugins/agent-governance.js',
  'opencode.json',
];

const WILDCARD = /[*?[]/;
/** A longer one is no pattern that a person wrote, and can be slow to match. */
const LONGEST_GLOB = 200;

type Change = Extract<Effect, { kind: 'write' | 'delete' }>;

/** No setting lifts this, since it is what keeps the agent from changing the settings. */
export function touchingOwnFiles(live: LiveSession, call: CallFact, configFiles: string[]): Objection[] {
  const changes = call.effects.filter((effect) => effect.kind === 'write' || effect.kind === 'delete');
  if (changes.length === 0) return [];
  const { workspace, env, cacheFolder } = live;
  const locator = new Locator(workspace, null);
  // Effects spell a path as the locator does. Some file systems ignore its case.
  const spelt = (path: string) => locator.locate(locator.resolve(path), false).path.toLowerCase();
  const files = [...configFiles, ...DEFAULT_CONFIG_PATHS, ...USUAL_SETTINGS, placeOfLog(workspace, env).path];
  const named = new Set(files.map(spelt));
  const reachable = files
    .filter((file) => existsSync(resolve(workspace, file)))
    .flatMap((file) => withFolders(spelt(file)));
  const program = ['node_modules/agent-governance', ...(cacheFolder ? [spelt(cacheFolder)] : [])];

  const isOwn = ({ kind, file, command }: Change) => {
    const path = file.path.toLowerCase();
    if (named.has(path) || HOST_SETTINGS.test(path) || reachable.includes(path)) return true;
    // To delete a cache or the installed packages is routine.
    if (kind === 'write' && program.some((folder) => `/${path}/`.includes(`/${folder}/`.replace('//', '/'))))
      return true;
    return command !== undefined && expandsTo(path, reachable);
  };
  const reason = "This is part of the guard's own settings, program or audit log.";
  return changes
    .filter(isOwn)
    .map(({ file }) => ({ effect: 'review', ground: 'guard/own_files', subject: file.path, reason }));
}

/** As in a shell, a wildcard neither leaves its folder nor stands for a leading dot. */
function expandsTo(glob: string, paths: string[]): boolean {
  if (!WILDCARD.test(glob) || glob.length > LONGEST_GLOB) return false;
  const parts = glob.split('/');
  const near = paths.filter((path) => {
    const names = path.split('/');
    return names.length === parts.length && names.every((name, index) => name[0] !== '.' || parts[index]?.[0] === '.');
  });
  return near.some((path) => globPattern([glob]).test(path));
}

function withFolders(path: string): string[] {
  return path.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'));
}
