// One stage of a PowerShell pipeline, as a command.
import { type Command, commandOf, programOf } from './command.ts';
import { joinPath } from './paths.ts';
import { equivalentOf, slashed } from './powershell-cmdlets.ts';
import type { Element } from './powershell-syntax.ts';
import { expand } from './powershell-words.ts';
import { unwrap } from './unwrap.ts';

/** What a stage says, with its variables filled in. */
export interface Stage {
  words: string[];
  redirects: Command['redirects'];
  unresolved: boolean;
  /** `2>&1`, with which Windows PowerShell takes any line on stderr for a failure. */
  mergesErrors: boolean;
}

/** Stands for the value of an expression in brackets. */
const UNKNOWN = '$value';
const WINDOWS_PATH = /^[\w.:~$@-]*\\[\w .\\*@-]*$/;
const VALUE_START = /^[$[\d!-]/;

export function stageOf(elements: readonly Element[], variables: ReadonlyMap<string, string>): Stage {
  const stage: Stage = { words: [], redirects: [], unresolved: false, mergesErrors: false };
  let redirect: string | undefined;
  for (const element of elements) {
    if (element.type === 'redirect') {
      stage.mergesErrors ||= element.operator.includes('&');
      redirect = element.operator.includes('&') ? undefined : element.operator;
    } else if (element.type !== 'call') {
      const { text, unresolved } =
        element.type === 'word' ? expand(element, variables) : { text: UNKNOWN, unresolved: true };
      stage.unresolved ||= unresolved;
      if (redirect) stage.redirects.push(redirectOf(redirect, text));
      else stage.words.push(text);
      redirect = undefined;
    }
  }
  return stage;
}

function redirectOf(operator: string, target: string): Command['redirects'][number] {
  const fd = operator.startsWith('*') ? 'all' : Number.parseInt(operator, 10) || 1;
  const path = /^nul$/i.test(target) ? '/dev/null' : slashed(target);
  return { mode: operator.endsWith('>>') ? 'append' : 'write', fd, target: path };
}

/** A stage that begins with a value runs nothing, and prints that value. */
export function isExpression([first]: readonly Element[]): boolean {
  if (first?.type !== 'word') return first?.type !== 'call';
  return first.quoted || VALUE_START.test(first.text);
}

/** Null where there are more wrappers than the limit. */
export function commandIn(stage: Stage, directory: string, env: Record<string, string>): Command | null {
  const equivalent = equivalentOf(stage.words);
  const command = commandOf(equivalent?.words ?? nativeWords(stage.words));
  command.env = { ...env };
  if (!unwrap(command)) return null;
  // A policy names a cmdlet as it is written.
  if (equivalent && command.program !== 'echo') command.text = stage.words.join(' ');
  command.directory = joinPath(directory, slashed(command.directory));
  command.redirects = stage.redirects.concat(equivalent?.redirect ?? []);
  command.stdin = equivalent?.stdin ?? null;
  command.unresolved = stage.unresolved;
  return command;
}

/** `. script` runs the script, and `--%` only stops PowerShell from reading on. */
function nativeWords(words: string[]): string[] {
  const [program = '', ...args] = words[0] === '.' ? words.slice(1) : words;
  return [
    slashed(program),
    ...args.filter((arg) => arg !== '--%').map((arg) => (WINDOWS_PATH.test(arg) ? slashed(arg) : arg)),
  ];
}

/** The script that `pwsh -Command`, `pwsh -File`, `cmd /c` or `Invoke-Expression` is given. */
export function scriptGivenTo([executable = '', ...args]: readonly string[]): string | undefined {
  const program = programOf(executable).toLowerCase();
  const after = (option: RegExp) => {
    const at = args.findIndex((arg) => option.test(arg));
    return at < 0 ? undefined : args.slice(at + 1);
  };
  if (program === 'iex' || program === 'invoke-expression') return scriptOf(after(/^-c\w*$/i) ?? args);
  if (program === 'cmd') return batchScriptOf(after(/^\/{1,2}[ck]$/i));
  if (program !== 'pwsh' && program !== 'powershell') return undefined;
  const file = after(/^-f(?:ile)?$/i)?.map(quoted);
  return scriptOf(after(/^-c(?:ommand)?$/i)) ?? (file && `& ${file.join(' ')}`);
}

const quoted = (word: string): string => `'${word.replaceAll("'", "''")}'`;

/** What `cmd` is given, in PowerShell's spelling. */
function batchScriptOf(words: string[] = []): string | undefined {
  return scriptOf(words.map((word, at) => (at > 0 && word.includes(' ') ? quoted(word) : word)))
    ?.replace(/%(\w+)%/g, '$${env:$1}')
    .replace(/(?<=^|[&|] ?)(?:call|(cd) \/d) /gi, '$1 ');
}

/** A script that is not known, as in `iex (irm …)`, stays an argument. */
function scriptOf(words: string[] | undefined): string | undefined {
  const script = words?.join(' ');
  return !script || /^\$\w+$/.test(script) ? undefined : script;
}
