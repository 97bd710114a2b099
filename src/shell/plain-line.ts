// Most lines are only words, quotes, redirects and operators. One regular expression splits those, at a small part of
// the parser's cost. Any line that it does not match from end to end is left to the parser.
import type { Command } from './command.ts';
import { fileRedirect } from './redirects.ts';
import type { LogicalOperator } from './syntax.ts';
import { withoutClosingNewlines } from './variables.ts';

/** A command with nothing to expand, and with its quotes removed. */
export interface PlainCommand extends Pick<Command, 'unresolved'> {
  type: 'Plain';
  words: string[];
  /** The words on one line, where that is just how they were written. */
  text: string | undefined;
  /** The heredoc of an argument `"$(cat <<'EOF' … EOF)"`, which is how agents write a message. */
  document: string | undefined;
  redirects: Command['redirects'] | null;
}

interface PlainPipeline {
  type: 'Pipeline';
  prefixes: readonly [];
  commands: PlainCommand[];
}

interface PlainChain {
  type: 'AndOr';
  commands: (PlainCommand | PlainPipeline)[];
  operators: LogicalOperator[];
}

export type PlainNode = PlainCommand | PlainPipeline | PlainChain;

/** The same tree as the parser's, without what the walk does not read. */
export interface PlainScript {
  type: 'Script';
  commands: { command: PlainNode; background: false }[];
}

/** An exit code is never known, so it stays as it is written. */
const STATUS = String.raw`\$(?:\?|\{PIPESTATUS\[\d\]\})`;
const BARE = String.raw`[\w@%+=:,./~^*?-]`;
const QUOTED = String.raw`'[^']*'|"(?:[^"\\$\x60]|\\[^\n]|\$(?=["\\|])|${STATUS})*"|\\[ -~]`;
const WORD = String.raw`(?:${BARE}|${QUOTED}|\{\})+`;
const BLANK = String.raw` (?: |\\\n)*`;
/** After these the grammar is another, or the walk needs to see how the arguments were written. */
const KEYWORD = `if then else elif fi do done for while until in case esac function select coproc time
  local alias export declare typeset readonly eval let exit`.replace(/\s+/g, '|');
const NAME = String.raw`(?!(?:${KEYWORD})(?![\w./-]))[\w./~-]+`;
const ARROW = '>[>&]?|<';

const MORE_WORDS = `(?:${BLANK}${WORD})*`;
const DOCUMENT = String.raw`${BLANK}([\w=-]*)"\$\(cat <<'EOF'\n((?:(?!EOF).*\n)*)EOF\n\)"`;
/** The commonest of all opens no file, and is passed over. */
const REDIRECTS = String.raw`(?: 2>&1(?= *(?:[\n;&|]|$))|((?: +\d?(?:${ARROW}) *${WORD})*))`;
const OPERATOR = String.raw` *(&&|\|\|?|[;\n]|$)(?:[ \n]|\\\n)*`;
const COMMAND = new RegExp(
  String.raw`[ \n]*(${NAME}${MORE_WORDS})(?:${DOCUMENT}(${MORE_WORDS}))?${REDIRECTS}${OPERATOR}`,
  'y',
);
const GROUP = { words: 1, documentPrefix: 2, document: 3, laterWords: 4, redirects: 5, operator: 6 } as const;

const WORDS = new RegExp(WORD, 'g');
const REDIRECT = new RegExp(String.raw` +(\d?)(${ARROW}) *(${WORD})`, 'y');
const QUOTES = new RegExp(QUOTED, 'g');
const NOT_AS_WRITTEN = /['"\\]| {2}/;
const ONE_QUOTATION = /^(?:'[^']*'|"(?:[^"\\]|\\[^\\"$`])*")$/;
const ESCAPED = /\\([\\"$`])/g;
const HAS_STATUS = /^(?:[^'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")*"(?:[^"\\]|\\.)*\$[?{]/s;
/** Bounds the stack that a match needs. */
const MAX_LENGTH = 10_000;

/** Null where the line is not plain. */
export function splitPlainLine(line: string): PlainScript | PlainNode | null {
  if (line.length > MAX_LENGTH) return null;
  let script: PlainScript | undefined;
  let chain: PlainChain | undefined;
  let stages: PlainCommand[] | undefined;
  COMMAND.lastIndex = 0;
  for (let match = COMMAND.exec(line); match; match = COMMAND.exec(line)) {
    const command = commandIn(match);
    const operator = match[GROUP.operator];
    if (operator === '|') {
      stages ??= [];
      stages.push(command);
      continue;
    }
    stages?.push(command);
    const part = stages ? pipelineOf(stages) : command;
    stages = undefined;
    if (isLogical(operator)) {
      chain ??= { type: 'AndOr', commands: [], operators: [] };
      chain.commands.push(part);
      chain.operators.push(operator);
      continue;
    }
    chain?.commands.push(part);
    const isLast = COMMAND.lastIndex === line.length;
    if (isLast && !script) return chain ?? part;
    script ??= { type: 'Script', commands: [] };
    script.commands.push({ command: chain ?? part, background: false });
    if (isLast) return script;
    chain = undefined;
  }
  return null;
}

function pipelineOf(commands: PlainCommand[]): PlainPipeline {
  return { type: 'Pipeline', prefixes: [], commands };
}

function isLogical(operator: string | undefined): operator is LogicalOperator {
  return operator === '&&' || operator === '||';
}

function commandIn(match: RegExpExecArray): PlainCommand {
  const written = match[GROUP.words] as string;
  const redirects = match[GROUP.redirects];
  const isAsWritten = !NOT_AS_WRITTEN.test(written);
  const command: PlainCommand = {
    type: 'Plain',
    words: isAsWritten ? (written.match(WORDS) as string[]) : wordsIn(written),
    text: isAsWritten ? written : undefined,
    unresolved: !isAsWritten && hasStatus(written),
    document: match[GROUP.document],
    redirects: redirects ? redirectsIn(redirects) : null,
  };
  if (redirects && hasStatus(redirects)) command.unresolved = true;
  if (command.document !== undefined) addDocument(command, command.document, match);
  return command;
}

function addDocument(command: PlainCommand, document: string, match: RegExpExecArray): void {
  const later = match[GROUP.laterWords] ?? '';
  command.words.push(`${match[GROUP.documentPrefix]}${withoutClosingNewlines(document)}`, ...wordsIn(later));
  command.text = undefined;
  command.unresolved ||= document.includes('$') || hasStatus(later);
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
