// The files that start the guard. They are committed, so they hold no path, and look for the package on each machine.
import { HOME } from '../reporters/links.ts';

/** Kept out of git, as the audit log is. */
export const LOCAL_FOLDER = '.agent-governance';
/** Names the build that ran init, for a clone or a global install that the PATH does not lead to. */
export const POINTER = `${LOCAL_FOLDER}/installed-at`;
export const PROJECT_BUILD = 'node_modules/agent-governance/dist';
export const LAUNCHER = '.claude/hooks/agent-governance.cjs';
/** OpenCode loads each file of this folder as a plugin. */
export const PLUGIN_LOADER = '.opencode/plugins/agent-governance.js';

const HEADING =
  '// Written by `agent-governance init`. It starts the guard, wherever that is installed on this machine.';

/** Both files are two folders below the project's root. A command on the PATH may be another product's. */
const FINDER = `const missing = (part) =>
  'agent-governance is not installed on this machine, so its guard is OFF. Install it from ' +
  \`https://github.com/${HOME.repository}, and run "agent-governance init --\${part}" in this project.\`;

// A worktree inside the project has neither its packages nor its ignored files.
const upFrom = (folder) => (folder === path.dirname(folder) ? [folder] : [folder, ...upFrom(path.dirname(folder))]);

function* places(root) {
  for (const folder of upFrom(root)) yield path.join(folder, '${PROJECT_BUILD}');
  for (const folder of (process.env.PATH ?? '').split(path.delimiter).filter(path.isAbsolute)) {
    const command = path.join(folder, 'agent-governance');
    if (!fs.existsSync(command)) continue;
    yield path.dirname(fs.realpathSync(command));
    yield path.join(folder, '${PROJECT_BUILD}');
  }
  for (const folder of upFrom(root)) {
    const pointer = path.join(folder, '${POINTER}');
    if (fs.existsSync(pointer)) yield fs.readFileSync(pointer, 'utf8').trim();
  }
}

function find(name, here) {
  for (const place of places(path.join(here, '../..'))) {
    if (fs.existsSync(path.join(place, name))) return path.join(place, name);
  }
}`;

/** It loads the command line into its own process, since a second start of Node would double a hook's time. */
export function launcherText(): string {
  return `${HEADING}
const fs = require('node:fs');
const path = require('node:path');

${FINDER}

const cli = find('cli.js', __dirname);
if (cli) {
  require(cli);
} else {
  // Claude Code shows this to the person, and goes on.
  console.error(missing(process.argv[2]));
  process.exitCode = 1;
}
`;
}

export function pluginLoaderText(): string {
  return `${HEADING}
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

${FINDER}

export const AgentGovernance = async (input, options) => {
  const plugin = find('opencode.mjs', path.dirname(fileURLToPath(import.meta.url)));
  if (plugin) return (await import(pathToFileURL(plugin).href)).AgentGovernance(input, options);
  const message = missing('plugin');
  console.error(message);
  return {
    'chat.message': async () => {
      input.client.tui.showToast({ body: { variant: 'error', message, duration: 30_000 } }).catch(() => {});
    },
  };
};
`;
}
