import { type Command, commandOf } from './command.ts';
import { LIMITS } from './limits.ts';
import { joinPath } from './paths.ts';
import { unwrap } from './unwrap.ts';

const HERE_STRING = /@(['"])\r?\n[\s\S]*?(?:\n\1@|$)/;
const QUOTED = /'[^']*'?|"[^"]*"?/;
const SEPARATOR = /&&|\|\||[|;\n{}]/;
const BARE = /\d?>&\d|[^\s'"|;&{}]+/;
const TOKEN = new RegExp([HERE_STRING, QUOTED, SEPARATOR, BARE].map(({ source }) => source).join('|'), 'g');
const IS_SEPARATOR = new RegExp(`^(?:${SEPARATOR.source})$`);
const RUNS_AFTER: Record<string, Command['runs']> = {
  '&&': 'after_success',
  '||': 'conditionally',
  '{': 'conditionally',
};

/** A light split into commands: enough to see what ran, with no variables, blocks or redirects followed. */
export function splitPowerShell(line: string): Command[] {
  const commands: Command[] = [];
  let pipeline: Command[] = [];
  let directory = '.';
  for (const { words, separator } of statementsOf(line)) {
    const unwrapped = unwrap(words, {});
    if (!unwrapped) continue;
    const { wrappers, remote, gitConfig } = unwrapped;
    const command = { ...commandOf(unwrapped.words), wrappers, remote, gitConfig, unresolved: true };
    command.directory = joinPath(directory, unwrapped.directory);
    command.runs = RUNS_AFTER[separator] ?? 'always';
    command.after = separator === '&&' ? (commands.at(-1) ?? null) : null;
    if (separator !== '|') pipeline = [];
    for (const earlier of pipeline) earlier.pipedTo.push(command);
    pipeline.push(command);
    commands.push(command);
    if (/^(?:cd|set-location|push-location)$/i.test(command.program)) {
      directory = joinPath(directory, (command.args.at(-1) ?? '~').replaceAll('\\', '/'));
    }
  }
  return withProof(commands);
}

/** The exit code is the command's only where it stands alone. */
function withProof(commands: Command[]): Command[] {
  const [only, ...others] = commands.filter(({ program }) => !/^(?:cd|set-location)$/i.test(program));
  if (only && others.length === 0)
    Object.assign(only, { provenBySuccess: true, provenByFailure: true, reachedBySuccess: true });
  return commands;
}

function statementsOf(line: string): { words: string[]; separator: string }[] {
  let current = { words: [] as string[], separator: ';' };
  const statements = [current];
  for (const [token] of line.replace(/`\r?\n/g, ' ').matchAll(TOKEN)) {
    if (statements.length > LIMITS.steps) break;
    if (IS_SEPARATOR.test(token)) {
      current = { words: [], separator: token };
      statements.push(current);
    } else if (!/^\d?>&\d$/.test(token)) current.words.push(/^['"]/.test(token) ? token.slice(1, -1) : token);
  }
  return statements.filter(({ words }) => words.length > 0 && !/^[$#(]/.test(words[0] ?? ''));
}
