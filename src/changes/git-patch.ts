import type { ChangedFile } from './diff.ts';
import { linesOfPatch } from './patch.ts';

export type PatchedFile = Omit<ChangedFile, 'text'>;

/** Every line of a hunk starts with a mark, so no file's content can look like this. */
const FILE_START = '\ndiff --git ';
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };

/** The files in what `git diff-index --patch --full-index --no-prefix` prints. */
export function filesOfGitPatch(output: string): PatchedFile[] {
  const files = new Map<string, PatchedFile>();
  for (const section of `\n${output}`.split(FILE_START).slice(1)) {
    const file = fileOf(section);
    // A file that becomes a link, or the reverse, is printed as removed and then as added.
    files.set(file.path, files.has(file.path) ? { ...file, change: 'modified' } : file);
  }
  return [...files.values()];
}

function fileOf(section: string): PatchedFile {
  const hunksAt = section.indexOf('\n@@ ');
  const [names = '', ...headers] = (hunksAt < 0 ? section : section.slice(0, hunksAt)).split('\n');
  const header = (name: string) => headers.find((line) => line.startsWith(`${name} `))?.slice(name.length + 1);
  const [from, to] = [header('rename from'), header('rename to')];
  const isRemoved = header('deleted file') !== undefined;
  const kept = header('new file') ? 'added' : 'modified';
  return {
    // Except in a rename, the first line holds one name twice.
    path: unquoted(to ?? names.slice(0, (names.length - 1) / 2)),
    change: (isRemoved && 'removed') || (from && 'renamed') || kept,
    previousPath: from ? unquoted(from) : null,
    blob: isRemoved ? null : (header('index')?.split(/\.\.| /)[1] ?? null),
    lines: header('Binary files') ? null : linesOfPatch(hunksAt < 0 ? '' : section.slice(hunksAt)),
  };
}

/** Git quotes a name as C would if it has a quote, a backslash or a control character. */
function unquoted(name: string): string {
  if (!name.startsWith('"')) return name;
  return name
    .slice(1, -1)
    .replace(/\\(?:([0-7]{3})|(.))/g, (_, octal: string | undefined, letter: string) =>
      octal ? String.fromCharCode(Number.parseInt(octal, 8)) : (ESCAPES[letter] ?? letter),
    );
}
