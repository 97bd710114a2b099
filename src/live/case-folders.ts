import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestCase } from '../config/cases/test-case.ts';
import { InputError } from '../input/diagnostic.ts';
import { groupBy } from '../input/group.ts';

/** Transcripts hold source and perhaps secrets. The file also marks the folder as one in which cases may be replaced. */
const IGNORE_FILE = '.gitignore';
const IGNORE_ALL = '# Transcripts of `agent-governance run`.\n*\n';

/** Gives each chosen case an empty folder, so that nothing of an earlier run can be judged in the place of this one. */
export function emptyCaseFolders(root: string, all: TestCase[], chosen: TestCase[]): Map<TestCase, string> {
  const namesakes = groupBy(all, ({ id }) => id.toLowerCase());
  const folderOf = (testCase: TestCase) => {
    const group: TestCase[] = namesakes.get(testCase.id.toLowerCase()) ?? [];
    return join(root, folderName(testCase.id), group.length > 1 ? String(group.indexOf(testCase) + 1) : '');
  };
  const folders = new Map(chosen.map((testCase) => [testCase, folderOf(testCase)]));
  try {
    claim(root);
    for (const folder of folders.values()) {
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder, { recursive: true });
    }
  } catch (error) {
    const message = `Transcripts cannot be saved here (${(error as Error).message}). Choose another --transcripts.`;
    throw new InputError(message, { file: root });
  }
  return folders;
}

function claim(root: string): void {
  mkdirSync(root, { recursive: true });
  const mark = join(root, IGNORE_FILE);
  if (readdirSync(root).length === 0) writeFileSync(mark, IGNORE_ALL);
  else if (!existsSync(mark) || readFileSync(mark, 'utf8') !== IGNORE_ALL)
    throw new Error('it holds other files, which a run could overwrite');
}

/** An id is any text, and must not lead out of the folder. */
function folderName(id: string): string {
  return id.replace(/^\.|[%/\\\p{Cc}]/gu, (sign) => `%${Buffer.from(sign).toString('hex').toUpperCase()}`);
}
