// The grammar of a command that is only words, quotes and redirects, as one regular expression.
import { type Command, commandOf } from './command.ts';
import { fileRedirect } from './redirects.ts';
import { withoutClosingNewlines } from './variables.ts';

/** An exit code is never known, so it stays as it is written. */
const STATUS = String.raw`\$(?:\?|\{PIPESTATUS\[\d\]\})`;
const BARE = String.raw`[\w@%+=:,./~^*?-]`;
/** Each run of ordinary characters is taken whole, which is quicker and leaves one way to match. */
const DOUBLE_QUOTED = String.raw`"[^"\\$\x60]*(?:(?:\\[^\n]|\$(?=["\\|])|${STATUS})[^"\\$\x60]*)*"`;
const QUOTED = String.raw`'[^']*'|${DOUBLE_QUOTED}|\\[ -~]`;
const WORD = String.raw`(?:${BARE}+(?!${BARE})|${QUOTED}|\{\})+`;
const BLANK = String.raw` (?: |\\\n)*`;
/** After these the grammar is another, or the walk needs to see how the arguments were written. */
const KEYWORD = `if then else elif fi do done for while until in case esac function select coproc time
  local alias export declare typeset readonly eval let exit`.replace(/\s+/g, '|');
const NAME = String.raw`(?!(?:${KEYWORD})(?![\w./-]))[\w./~-]+`;
const ARROW = '>[>&]?|<';

/** A quoted `~` is left to the walk. */
const MORE_WORDS = String.raw`(?:${BLANK}(?!["'\\]~)${WORD})*`;
/** How agents write a message. */
const DOCUMENT = String.raw`${BLANK}([\w=-]*)"\$\(cat <<'EOF'\n((?:(?!EOF).*\n)*)EOF\n\)"`;
/** The commonest of all opens no file, and is passed over. */
const REDIRECTS = String.raw`(?: 2>&1(?= *(?:[\n;&|]|$))|((?: +\d?(?:${ARROW}) *${WORD})*))`;
const OPERATOR = String.raw` *(&&|\|\|?|[;\n]|$)(?:[ \n]|\\\n)*`;
/** One command, and the operator that ends it. */
export const PLAIN_COMMAND = new RegExp(
  String.raw`[ \n]*(${NAME}${MORE_WORDS})(?:${DOCUMENT}(${MORE_WORDS}))?${REDIRECTS}${OPERATOR}`,
  'y',
);
export const GROUP = { words: 1, documentPrefix: 2, document: 3, laterWords: 4, redirects: 5, operator: 6 } as const;

const UNQUOTED_WORDS = /[^ ]+/g;
const WORDS = new RegExp(WORD, 'g');
const REDIRECT = new RegExp(String.raw` +(\d?)(${ARROW}) *(${WORD})`, 'y');
const QUOTES = new RegExp(QUOTED, 'g');
const NOT_AS_WRITTEN = /['"\\]| {2}/;
const ONE_QUOTATION = /^(?:'[^']*'|"(?:[^"\\]|\\[^\\"$`])*")$/;
const ESCAPED = /\\([\\"$`])/g;
const HAS_STATUS = /^(?:[^'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")*"(?:[^"\\]|\\.)*\$[?{]/s;

/** The command of a match, with its quotes removed. */
export function commandIn(match: RegExpExecArray): Command {
  const written = match[GROUP.words] as string;
  const document = match[GROUP.document];
  const redirects = match[GROUP.redirects];
  const command = document === undefined ? commandOfWords(written) : commandWithDocument(written, document, match);
  if (redirects) {
    command.redirects = redirectsIn(redirects);
    command.unresolved ||= hasStatus(redirects);
  }
  return command;
}

function commandOfWords(written: string): Command {
  if (!NOT_AS_WRITTEN.test(written)) return commandOf(written.match(UNQUOTED_WORDS) as string[], written);
  const command = commandOf(wordsIn(written));
  command.unresolved = hasStatus(written);
  return command;
}

function commandWithDocument(written: string, document: string, match: RegExpExecArray): Command {
  const later = match[GROUP.laterWords] ?? '';
  const message = `${match[GROUP.documentPrefix]}${withoutClosingNewlines(document)}`;
  const command = commandOf([...wordsIn(written), message, ...wordsIn(later)]);
  command.unresolved = document.includes('$') || hasStatus(written + later);
  return command;
}

function hasStatus(written: string): boolean {
  return written.includes('$') && HAS_STATUS.test(written);
}

function wordsIn(written: string): string[] {
  return written.match(WORDS)?.map(unquoted) ?? [];
}

function redirectsIn(written: string): Command['redirects'] {
  const redirects: Command['redirects'] = [];
  for (let match = REDIRECT.exec(written); match; match = REDIRECT.exec(written)) {
    const redirect = fileRedirect(match[2] ?? '', match[1] ? Number(match[1]) : undefined, unquoted(match[3] ?? ''));
    if (redirect) redirects.push(redirect);
  }
  return redirects;
}

function unquoted(word: string): string {
  if (!NOT_AS_WRITTEN.test(word)) return word;
  return ONE_QUOTATION.test(word) ? word.slice(1, -1) : word.replace(QUOTES, contentOf);
}

function contentOf(quotation: string): string {
  if (quotation[0] === '\\') return quotation.slice(1);
  const content = quotation.slice(1, -1);
  return quotation[0] === '"' ? content.replace(ESCAPED, '$1') : content;
}
