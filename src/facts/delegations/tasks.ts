import { names } from '../../shell/arguments.ts';
import { wordSet } from '../language/word-set.ts';

const ITEM = /^([ \t]*)(?:[-*+•]|\(?(?:\d{1,3}|[a-z])[.)])[ \t]+(?:\[([ xX])\][ \t]*)?(.*)/;
const NUMBERED_TASK =
  /^(?:[-+#]{1,6} +|\d{1,3}[.)] +)?(?:sub-?)?task +#?(\d{1,3}(?:\.\d{1,3})?|[a-z])(?: ?[:.)(—–-]|$)/i;
const INLINE_NUMBER = /(?:^|\s)\(?(\d{1,2})[.)] /;
const TASK_ELEMENT = /<task[ >]/;

const TASK_LEAD = /\b(?:tasks|to-?dos?|to do|work items|deliverables|task list|backlog)\b/i;
const ORDER_LEAD =
  /\b(?:implement|do|make|fix|build|add|complete|handle|address) (?:all |each )?(?:of )?(?:these|the following)\b|\b(?:do|implement|(?:work|go) through(?: these)?):$/i;
const BACKGROUND = names(`context background constraints? rules guidelines conventions notes? criteria requirements
  references? examples? files steps workflow process format report done completed already scope avoid not cases options`);
const BACKGROUND_LEAD = new RegExp(String.raw`\b(?:${BACKGROUND.join('|')})\b`, 'i');

const WORK_VERBS =
  wordSet(`add allow apply build bump cache change configure convert create define delete deprecate disable document drop
    enable expose extend extract fix generate handle implement improve integrate introduce make migrate move optimise
    optimize port refactor remove rename replace rewrite set show split support switch translate update upgrade validate
    wire write adjust backfill cap clean correct emit encrypt enforce export format hook import limit log merge
    normalise normalize paginate parse persist prevent reject render resolve retry return round sanitise sanitize send
    simplify sort store`);
/** How to go about the work, rather than more of it. */
const PROCEDURE = wordSet(
  'read look open run re-run rerun verify confirm commit push report reply tell summarise summarize never don',
);

/** The outermost items of a list, and the heading or line that it stands under. */
interface List {
  lead: string;
  /** Null until its first item. */
  indent: number | null;
  items: string[];
  /** Its items have boxes to tick. */
  isChecklist?: boolean;
}

/** Sub-items, steps, criteria, context and what is already ticked are not tasks. */
export function countTasks(prompt: string): number {
  const lines = outsideFences(prompt.replaceAll('**', '').split(/\r?\n/));
  const elements = lines.filter((line) => TASK_ELEMENT.test(line)).length;
  if (elements > 0) return elements;
  const numbers = new Set<string>();
  let isBackground = false;
  for (const line of lines) {
    const number = NUMBERED_TASK.exec(line.trim())?.[1];
    if (number === undefined && isLead(line)) isBackground = BACKGROUND_LEAD.test(lastSentenceOf(line));
    else if (number !== undefined && !isBackground) numbers.add(number);
  }
  return numbers.size || listsOf(lines).reduce((sum, list) => sum + tasksIn(list), 0);
}

function outsideFences(lines: string[]): string[] {
  let fenced = false;
  return lines.filter((line) => {
    const isFence = /^\s*(?:```|~~~)/.test(line);
    if (isFence) fenced = !fenced;
    return !fenced && !isFence && line.trim() !== '';
  });
}

const isLead = (line: string): boolean => line.startsWith('#') || line.trimEnd().endsWith(':');
const lastSentenceOf = (line: string): string => line.slice(line.lastIndexOf('. ') + 1);

function listsOf(lines: string[]): List[] {
  const lists: List[] = [];
  for (const line of lines) {
    const [, indent, box, text = ''] = ITEM.exec(line) ?? [];
    const list = lists.at(-1);
    const inline = indent ? null : inlineList(line);
    const continuesItem = Boolean(list?.items.length) && /^\s/.test(line);
    if (inline) lists.push(inline);
    else if (indent !== undefined) addItem(lists, indent.length, box, text);
    else if (!continuesItem) lists.push({ lead: lastSentenceOf(line), indent: null, items: [] });
  }
  return lists;
}

function addItem(lists: List[], indent: number, box: string | undefined, text: string): void {
  const list: List = lists.at(-1) ?? { lead: '', indent, items: [] };
  if (lists.length === 0) lists.push(list);
  list.indent ??= indent;
  if (indent > list.indent || box?.trim()) return;
  list.items.push(text);
  list.isChecklist = box !== undefined;
}

/** "Do these: (1) …, (2) …" on one line. */
function inlineList(line: string): List | null {
  const [lead = '', ...parts] = line.split(INLINE_NUMBER);
  const items = parts.filter((_, index) => index % 2 === 1 && Number(parts[index - 1]) === (index + 1) / 2);
  return items.length > 1 ? { lead: lastSentenceOf(lead), indent: 0, items } : null;
}

function tasksIn({ lead, items, isChecklist }: List): number {
  if (items.length === 0) return 0;
  const isOrdered = ORDER_LEAD.test(lead) && !/\b(?:steps|not|never)\b/i.test(lead);
  if (!isOrdered && BACKGROUND_LEAD.test(lead)) return 0;
  const verbs = items
    .filter((item) => !/^(?:do not|make sure)\b/i.test(item))
    .map((item) => /^[a-z-]*/.exec(item.toLowerCase())?.[0] ?? '')
    .filter((verb) => !PROCEDURE.has(verb));
  const isWork =
    isOrdered ||
    (isChecklist && lead === '') ||
    TASK_LEAD.test(lead) ||
    verbs.filter((verb) => WORK_VERBS.has(verb)).length * 2 >= verbs.length;
  return isWork ? verbs.length : 0;
}
