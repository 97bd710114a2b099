import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Catalogue,
  DEFAULT_CONFIG_PATHS,
  FORMATS,
  READERS,
  findFiles,
  folderSource,
  hasWorkToJudge,
  isInside,
  loadConfig,
  openTranscripts,
  readFamilies,
  render,
  sourceFile,
  statOf
} from "./engine-rule-plan.js";
import {
  suggest
} from "./config-percent.js";
import {
  InputError,
  attempt
} from "./input-diagnostic.js";

// src/cli/command.ts
var EXIT = { pass: 0, fail: 1, error: 2 };

// src/cli/flags.ts
import { parseArgs } from "node:util";
function readArguments(args, flags) {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, multiple = false, short }]) => [
      name,
      { type: value ? "string" : "boolean", multiple, ...short && { short } }
    ])
  );
  const { values, positionals, tokens } = parseArgs({
    args,
    options,
    strict: false,
    allowPositionals: true,
    tokens: true
  });
  const [problem] = tokens.flatMap((token) => token.kind === "option" ? problemWith(token, flags) ?? [] : []);
  return {
    values,
    operands: positionals,
    fault: problem ? new InputError(problem) : null
  };
}
function problemWith(token, flags) {
  const { name, rawName, value } = token;
  const flag = Object.hasOwn(flags, name) ? flags[name] : void 0;
  if (!flag)
    return `Unknown option ${rawName}. ${suggest(
      rawName,
      Object.keys(flags).map((known) => `--${known}`)
    )}`;
  if (!flag.value) return value === void 0 ? null : `${rawName} takes no value. Give it alone, or leave it out.`;
  return value && !value.startsWith("--") ? null : `${rawName} needs a value: ${rawName} <${flag.value}>.`;
}
function oneOf(what, typed, words) {
  const word = words.find((candidate) => candidate === typed.toLowerCase());
  if (!word) throw new InputError(`Unknown ${what} "${typed}". ${suggest(typed, words)}`);
  return word;
}

// src/cli/output.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
var BY_EXTENSION = { ".json": "json", ".md": "markdown" };
function formatOf({ format, output }) {
  if (typeof format === "string") return oneOf("format", format, FORMATS);
  return typeof output === "string" && BY_EXTENSION[extname(output).toLowerCase()] || "console";
}
function writeReport(report, format, file) {
  if (file) writeFile(file, render(report, format));
  const colour = process.stdout.isTTY === true && process.stdout.hasColors();
  process.stdout.write(render(report, file ? "console" : format, { colour }));
}
function writeFile(file, text) {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new InputError(`The report cannot be written here (${error.message}). Choose another --output.`, {
      file
    });
  }
}

// src/cli/project.ts
import { existsSync } from "node:fs";
import { dirname as dirname2, isAbsolute as isAbsolute2, join, relative, resolve } from "node:path";

// src/transcripts/discover.ts
import { realpathSync } from "node:fs";
import { isAbsolute } from "node:path";
function discoverTranscripts(discovery) {
  const { workspace, env, readers = READERS } = discovery;
  const diagnostics = [];
  async function* sessions() {
    const locations = readers.flatMap((reader) => reader.locations?.(env, env.HOME || env.USERPROFILE || "") ?? []).filter((location) => isAbsolute(location));
    const catalogue = new Catalogue(readers);
    const paths = locations.flatMap((location) => attempt(diagnostics, () => findFiles(location, workspace)) ?? []);
    for (const path of paths) attempt(diagnostics, () => catalogue.add(sourceFile(path, workspace)));
    let found = false;
    for (const joined of readFamilies(familiesHere(catalogue.families(), discovery), diagnostics)) {
      if (!isWanted(joined, discovery)) continue;
      for (const diagnostic of joined.diagnostics) diagnostics.push(diagnostic);
      found = true;
      yield joined.session;
    }
    if (found) return;
    diagnostics.push({ severity: "error", file: null, message: nothingFound(locations, discovery), absent: true });
  }
  return { sessions: sessions(), diagnostics };
}
function familiesHere(families, { workspace, since }) {
  const folders = statOf(workspace) ? [workspace, realpathSync(workspace)] : [workspace];
  const isHere = (path) => path !== null && isAbsolute(path) && folders.some((f) => isInside(path, f));
  return families.filter(({ members }) => {
    const pieces = members.flat(2);
    return pieces.some((piece) => isHere(piece.workspace)) && pieces.some(({ activeAt }) => activeAt >= (since ?? 0));
  });
}
function isWanted({ session, branches }, { branch, since }) {
  if (branch && branches.size && !branches.has(branch)) return false;
  if (since && session.endedAt !== null && session.endedAt < since) return false;
  return hasWorkToJudge(session);
}
function nothingFound(locations, { workspace, branch, since }) {
  const onBranch = branch ? ` on the branch ${branch}` : "";
  const active = since ? ` active since ${new Date(since).toISOString()}` : "";
  const searched = locations.length ? `Searched ${locations.join(", ")}.` : "HOME is not set, so nothing was searched.";
  return `No session of ${workspace}${onBranch}${active} was found. ${searched} Run the agent first, or name its transcript.`;
}

// src/cli/project.ts
function projectRoot(cwd = process.cwd()) {
  for (let folder = cwd; ; folder = dirname2(folder)) {
    if (existsSync(join(folder, ".git"))) return folder;
    if (dirname2(folder) === folder) return cwd;
  }
}
function projectConfig({ config, testCases = [], ...overrides }) {
  const root = projectRoot();
  const path = config ? fromRoot(root, config) : DEFAULT_CONFIG_PATHS.find((each) => existsSync(join(root, each)));
  const source = folderSource(root);
  const globs = testCases.map((glob) => fromRoot(root, glob));
  return loadConfig({ source, path: path ?? null, overrides, cases: { source, globs } });
}
function fromRoot(root, path) {
  return (isAbsolute2(path) ? path : relative(root, resolve(path)) || ".").replaceAll("\\", "/");
}
async function projectTranscripts(paths) {
  if (paths.length > 0) return openTranscripts(paths, process.cwd());
  const { currentBranch } = await import("./cli-git.js");
  const workspace = projectRoot();
  return discoverTranscripts({ workspace, env: process.env, branch: currentBranch(workspace) ?? void 0 });
}

export {
  EXIT,
  readArguments,
  oneOf,
  formatOf,
  writeReport,
  writeFile,
  projectConfig,
  projectTranscripts
};
