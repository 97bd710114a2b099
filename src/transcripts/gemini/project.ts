// No field of a chat names the project's folder, so it is found from whatever the version left.
import { hash } from 'node:crypto';
import { basename, dirname, posix } from 'node:path';
import { firstString, type Head } from '../head.ts';
import { fieldsOf, folderOf, parseJson } from '../json/value.ts';
import { readSideFile, type SourceFile } from '../source-file.ts';

const LISTED = String.raw`\*\*Workspace Directories:\*\*\\n {1,9}- `;
const STATED = "I'm currently working in the directory: ";
/** Matches in JSON text, where a line ends in `\n` and a backslash is doubled. */
const IN_CONTEXT = new RegExp(String.raw`(?:${LISTED}|${STATED})((?:[^"\\]|\\\\){1,1024})\\n`);
const ABSOLUTE_PATH = /"(?:file_path|absolute_path|dir_path|filePath)": ?"(\/[^"\\]{1,1024})"/;

export function projectOf({ file, json }: Head): string | null {
  return folderOf(folderInContext(json) ?? registeredFolder(file) ?? hashedFolder(json, file));
}

export function folderInContext(json: string): string | undefined {
  return IN_CONTEXT.exec(json)?.[1]?.replaceAll('\\\\', '\\');
}

/** A chat is in `<home>/tmp/<name>/chats/`. `<name>/.project_root` and `<home>/projects.json` both say whose it is. */
function registeredFolder({ path, cwd }: SourceFile): string | undefined {
  const chats = [dirname(path), dirname(dirname(path))].find((folder) => basename(folder) === 'chats');
  if (!chats) return undefined;
  const store = dirname(chats);
  const root = readSideFile(store, '.project_root', cwd)?.trim();
  if (root || basename(dirname(store)) !== 'tmp') return root;
  const registry = parseJson(readSideFile(dirname(dirname(store)), 'projects.json', cwd)?.trim() ?? '');
  const name = basename(store);
  const projects = Object.entries(fieldsOf(fieldsOf(registry).projects));
  return projects.find(([folder, given]) => given === name || hash('sha256', folder) === name)?.[0];
}

/** A hash can only confirm a guess: the folder that is being checked, or one above a file that the agent used. */
function hashedFolder(json: string, { cwd }: SourceFile): string | undefined {
  const wanted = firstString(json, 'projectHash');
  const guesses = [cwd];
  for (let path = ABSOLUTE_PATH.exec(json)?.[1] ?? ''; path.length > 2; path = posix.dirname(path)) guesses.push(path);
  return guesses.find((folder) => hash('sha256', folder) === wanted);
}
