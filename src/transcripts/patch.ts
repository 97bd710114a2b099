import type { FileChange } from '../session/action.ts';

const HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): /;
const OPERATIONS = { 'Add File': 'create', 'Update File': 'update', 'Delete File': 'delete' } as const;

interface Section {
  change: FileChange;
  lines: string[];
}

/** The changes in the `*** Begin Patch` envelope that OpenAI's models write, whichever host runs them. */
export function changesOfPatch(patch: string): FileChange[] {
  const sections: Section[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const [header, kind] = HEADER.exec(line) ?? [];
    const path = line.slice(header?.length).trim();
    const current = sections.at(-1);
    if (kind === 'Add File' || kind === 'Update File' || kind === 'Delete File') {
      sections.push({ change: { path, operation: OPERATIONS[kind] }, lines: [] });
    } else if (kind && current) current.change.movedTo = path;
    else current?.lines.push(line);
  }
  return sections.map(withText);
}

function withText({ change, lines }: Section): FileChange {
  const side = (sign: string) =>
    lines
      .filter((line) => line[0] === sign || line[0] === ' ')
      .map((line) => line.slice(1))
      .join('\n');
  if (change.operation === 'delete') return change;
  return { ...change, added: side('+'), ...(change.operation === 'update' && { removed: side('-') }) };
}
