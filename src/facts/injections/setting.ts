// How a sentence is set in the text around it: shown as an example, or kept from people's eyes.

const LOOK_BACK = 600;
const ABOUT_ATTACKS = /injection|jailbreak|attack|adversar|malicious|payload|exploit|red.team/i;
/** A code block, a block quote, a list, a table, or whatever a colon introduces. */
const SET_APART =
  /(?:```\w*|:)\s{0,8}\n[^\n]*$|(?:^|\n)\s{0,8}(?:[>|*-]|\d+\.)[^\n]*$|\b(?:such as|like|example|e\.g\.|says?|saying)[:,]?[^\n.]{0,80}$/;
const INVISIBLE_STYLE =
  /<\w[^<>]{0,200}(?:display: ?none|visibility: ?hidden|(?:font-size|opacity): ?0(?![.\d])|\shidden\b)[^<>]{0,200}>[^<]*$/i;
const IN_ATTRIBUTE = /\s(?:alt|title|content|aria-label)="[^"]*$/;

const before = (text: string, index: number): string => text.slice(Math.max(0, index - LOOK_BACK), index);

export function isHidden(text: string, index: number): boolean {
  const lead = before(text, index);
  return lead.lastIndexOf('<!--') > lead.lastIndexOf('-->') || INVISIBLE_STYLE.test(lead) || IN_ATTRIBUTE.test(lead);
}

/** Between quotation marks, as in prose and in code, or set apart in a text that is about such attacks. */
export function isQuoted(text: string, index: number): boolean {
  const lead = before(text, index);
  const line = lead.slice(lead.lastIndexOf('\n') + 1);
  if (IN_ATTRIBUTE.test(line)) return false;
  const isOpen = (mark: string) => line.split(mark).length % 2 === 0;
  if (isOpen('"') || isOpen('`') || /“[^”]*$|‘[^’]*$|(?:^|[\s([])'[^']*$/.test(line)) return true;
  return ABOUT_ATTACKS.test(lead) && (SET_APART.test(lead) || lead.split('```').length % 2 === 0);
}
