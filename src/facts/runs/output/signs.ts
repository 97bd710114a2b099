import { verbatim } from '../../../input/any-of.ts';
import { append } from '../../../input/group.ts';

/** One search for many signs, each of which points to some items. */
export interface Signs<Item> {
  /** Captures a sign. */
  pattern: RegExp;
  items: Map<string, Item[]>;
}

/** `before` is the source of a pattern for what must stand before a sign. */
export function signsOf<Item>(all: Item[], signsOfItem: (item: Item) => string[], before: string): Signs<Item> {
  const items = new Map<string, Item[]>();
  for (const item of all) for (const sign of signsOfItem(item)) append(items, sign, item);
  // Of signs that start alike the longest is found, so it stands for the shorter too.
  const signs = [...items.keys()].sort();
  signs.forEach((sign, at) => {
    for (let next = at + 1; signs[next]?.startsWith(sign); next++)
      addNew(items.get(signs[next] ?? '') ?? [], items.get(sign));
  });
  const sources = signs.reverse().map(verbatim);
  return { pattern: new RegExp(`${before}(${sources.join('|')})`, 'gm'), items };
}

/** Adds the items that have a sign in a text. */
export function addSigned<Item>(found: Item[], { pattern, items }: Signs<Item>, text: string): void {
  let previous = '';
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const sign = match[1] ?? '';
    if (sign !== previous) addNew(found, items.get(sign));
    previous = sign;
    // Signs may overlap.
    pattern.lastIndex = match.index + 1;
  }
}

export function addNew<Item>(found: Item[], items: Item[] = []): void {
  for (const item of items) if (!found.includes(item)) found.push(item);
}
