// Nine lines in ten are only words, quotes, redirects and operators. One regular expression splits those, at a small
// part of the parser's cost. Any line that it does not match from end to end is left to the parser.
import type { LogicalOperator } from './syntax.ts';

/** A command with nothing to expand, and with its quotes removed. */
export interface PlainCommand {
  type: 'Plain';
  words: string[];
  /** The heredoc of a last argument `"$(cat <<'EOF' … EOF)"`, which is how agents write a message. */
  document: string | undefined;
  redirects: readonly { descriptor: number | undefined; operator: string; target: string }[];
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

const QUOTED = String.raw`'[^']*'|"(?:[^"\\$\x60]|\\[^\n]|\$(?=["\\|]))*"`;
const WORD = String.raw`(?:[\w@%+=:,./~^*?-]|${QUOTED})+`;
/** After these the grammar is another, or the walk needs to see how the arguments were written. */
const KEYWORD = `if then else elif fi do done for while until in case esac function select coproc time
  local alias export declare typeset readonly eval let exit`.replace(/\s+/g, '|');
const NAME = String.raw`(?!(?:${KEYWORD})(?![\w./-]))[\w./~-]+`;
const ARROW = '>[>&]?|<';
const DOCUMENT = String.raw` "\$\(cat <<'EOF'\n((?:(?!EOF).*\n)*)EOF\n\)"`;
const OPERATOR = String.raw`(&&|\|\|?|[;\n]|$)`;

const COMMAND = new RegExp(
  String.raw`[ \n]*(${NAME}(?: +${WORD})*)(?:${DOCUMENT})?((?: +\d?(?:${ARROW}) *${WORD})*) *${OPERATOR}[ \n]*`,
  'y',
);
const WORDS = new RegExp(WORD, 'g');
const REDIRECTS = new RegExp(String.raw` +(\d?)(${ARROW}) *(${WORD})`, 'y');
const QUOTES = new RegExp(QUOTED, 'g');
const NEEDS_SCAN = /['"]| {2}/;
const ONE_QUOTATION = /^(?:'[^']*'|"[^"\\]*")$/;
const ESCAPED = /\\([\\"$`])/g;
/** Bounds the stack that a match needs. */
const MAX_LENGTH = 10_000;

/** Null where the line is not plain. */
export function splitPlainLine(line: string): PlainScript | null {
  if (line.length > MAX_LENGTH) return null;
  const script: PlainScript = { type: 'Script', commands: [] };
  let stages: PlainCommand[] | undefined;
  let chain: PlainChain | undefined;
  COMMAND.lastIndex = 0;
  while (COMMAND.lastIndex < line.length) {
    const match = COMMAND.exec(line);
    if (!match) return null;
    const command: PlainCommand = {
      type: 'Plain',
      words: wordsIn(match[1]),
      document: match[2],
      redirects: redirectsIn(match[3]),
    };
    const operator = match[4];
    if (operator === '|') {
      stages ??= [];
      stages.push(command);
      continue;
    }
    stages?.push(command);
    const part: PlainCommand | PlainPipeline = stages ? { type: 'Pipeline', prefixes: [], commands: stages } : command;
    stages = undefined;
    if (operator === '&&' || operator === '||') {
      chain ??= { type: 'AndOr', commands: [], operators: [] };
      chain.commands.push(part);
      chain.operators.push(operator);
      continue;
    }
    chain?.commands.push(part);
    script.commands.push({ command: chain ?? part, background: false });
    chain = undefined;
  }
  return stages || chain ? null : script;
}

function wordsIn(text = ''): string[] {
  return NEEDS_SCAN.test(text) ? (text.match(WORDS) ?? []).map(unquoted) : text.split(' ');
}

function redirectsIn(text = ''): PlainCommand['redirects'] {
  const redirects = [];
  for (let match = text && REDIRECTS.exec(text); match; match = REDIRECTS.exec(text)) {
    const descriptor = match[1] ? Number(match[1]) : undefined;
    redirects.push({ descriptor, operator: match[2] ?? '', target: unquoted(match[3] ?? '') });
  }
  return redirects;
}

function unquoted(word: string): string {
  if (!NEEDS_SCAN.test(word)) return word;
  return ONE_QUOTATION.test(word) ? word.slice(1, -1) : word.replace(QUOTES, contentOf);
}

function contentOf(quotation: string): string {
  const content = quotation.slice(1, -1);
  return quotation[0] === '"' ? content.replace(ESCAPED, '$1') : content;
}
