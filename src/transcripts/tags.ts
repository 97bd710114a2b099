// Hosts wrap text in tags that look like XML and are not: nothing inside them is escaped.

/** What lies between the first opening of a tag and its last closing. */
export function tagContent(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  const end = start < 0 ? -1 : text.lastIndexOf(`</${tag}>`);
  return end > start ? text.slice(start + tag.length + 2, end).trim() : undefined;
}

/** The text with each closed element of these tags taken out. */
export function withoutTags(text: string, tags: readonly string[]): string {
  return (text.includes('</') ? tags.reduce(withoutTag, text) : text).trim();
}

function withoutTag(text: string, tag: string): string {
  const [opening, closing] = [`<${tag}>`, `</${tag}>`];
  let kept = '';
  let from = 0;
  for (let start = text.indexOf(opening); start >= 0; start = text.indexOf(opening, from)) {
    const end = text.indexOf(closing, start);
    if (end < 0) break;
    kept += text.slice(from, start);
    from = end + closing.length;
  }
  return kept + text.slice(from);
}
