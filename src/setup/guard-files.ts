import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SERVER_NAME } from '../session/own-tools.ts';
import { fieldsOf } from '../transcripts/json/value.ts';
import { END, JsonFile } from './json-file.ts';
import {
  LAUNCHER,
  LOCAL_FOLDER,
  launcherText,
  PLUGIN_LOADER,
  POINTER,
  PROJECT_BUILD,
  pluginLoaderText,
} from './launchers.ts';
import { type FileChange, presentText } from './new-files.ts';

export const CLAUDE_SETTINGS = '.claude/settings.json';
export const MCP_SETTINGS = '.mcp.json';

/** A shell and .mcp.json both expand this. */
const LAUNCHER_PATH = `\${CLAUDE_PROJECT_DIR:-.}/${LAUNCHER}`;
/** However it was installed: by init, by its name, or by a path into the package. */
const OWN_HOOK = /agent-governance\S{0,200}\s+hook\b/;

export interface GuardWanted {
  /** Gives Claude Code's `hooks` block for a command. */
  hook?: (command: string) => Record<string, object[]>;
  mcp?: boolean;
  plugin?: boolean;
  /** The folder of the running build. */
  build: string;
}

export interface GuardPlan {
  /** To be committed. */
  shared: FileChange[];
  /** For this machine alone. */
  local: FileChange[];
  /** The project's settings turn every hook off. */
  hooksDisabled: boolean;
}

/** Writes nothing, so that a file which cannot be merged into leaves the rest as it was too. */
export function planGuard(root: string, { hook, mcp, plugin, build }: GuardWanted): GuardPlan {
  const merged = (path: string, merge: (file: JsonFile) => void): FileChange => {
    const before = presentText(root, path);
    const file = new JsonFile(path, before ?? '');
    merge(file);
    return { path, before, text: file.text };
  };
  const unlessPresent = (path: string, text: string): FileChange => {
    const before = presentText(root, path);
    return { path, before, text: before ?? text };
  };
  const hooks = hook && merged(CLAUDE_SETTINGS, (file) => addHooks(file, hook(`node "${LAUNCHER_PATH}" hook`)));
  const shared = [...(hooks ? [hooks] : []), ...(mcp ? [merged(MCP_SETTINGS, addServer)] : [])];
  if (shared.some(({ text }) => text.includes(LAUNCHER))) shared.push(unlessPresent(LAUNCHER, launcherText()));
  if (plugin) shared.push(unlessPresent(PLUGIN_LOADER, pluginLoaderText()));
  const needsPointer = shared.length > 0 && !existsSync(join(root, PROJECT_BUILD));
  const local = needsPointer
    ? [
        unlessPresent(`${LOCAL_FOLDER}/.gitignore`, '*\n'),
        { path: POINTER, before: presentText(root, POINTER), text: `${build}\n` },
      ]
    : [];
  const settings = hooks && new JsonFile(hooks.path, hooks.text).data;
  return { shared, local, hooksDisabled: fieldsOf(settings).disableAllHooks === true };
}

function addHooks(file: JsonFile, block: Record<string, object[]>): void {
  const present = fieldsOf(fieldsOf(file.data).hooks);
  for (const [event, groups] of Object.entries(block)) {
    if (OWN_HOOK.test(commandsIn(present[event]).join('\n'))) continue;
    for (const group of groups) file.add(['hooks', event, END], group);
  }
}

function commandsIn(groups: unknown): string[] {
  const hooks = [groups].flat().flatMap((group) => fieldsOf(group).hooks);
  return hooks.map(fieldsOf).map(({ command, args }) => [command, args].flat().join(' '));
}

/** An entry of that name is kept as it is. */
function addServer(file: JsonFile): void {
  file.add(['mcpServers', SERVER_NAME], { type: 'stdio', command: 'node', args: [LAUNCHER_PATH, 'mcp'] });
}
