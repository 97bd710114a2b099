// Most lines are only plain commands with operators between them, and change nothing in the shell but its folder. They
// are read here in one pass, at a small part of the cost of the parser and the walk, which must give the same result.
import { BUILTINS, directoryAfter } from './builtins.ts';
import { type Command, commandOf, setWords } from './command.ts';
import { isVersionedPython } from './interpreters.ts';
import { LIMITS } from './limits.ts';
import { mayStartOthers, STARTERS, startedBy } from './nested.ts';
import { joinPath } from './paths.ts';
import { commandIn, GROUP, PLAIN_COMMAND } from './plain-command.ts';
import { isSteady, printedBy } from './printed.ts';
import { seenFromElsewhere } from './redirects.ts';
import { unwrap } from './unwrap.ts';

/** What is known between two commands. A part is a command or a pipeline, and a chain is parts with `&&` or `||`. */
interface Progress extends Pick<Command, 'directory' | 'runs' | 'after'> {
  commands: Command[];
  /** Positions in `commands`. */
  chainStart: number;
  partStart: number;
  /** The latest command, if a pipe follows it. */
  source: Command | null;
  /** The last command of the chain's latest alternative. */
  alternative: Command | null;
}

const SPECIAL = new Set([...STARTERS, ...BUILTINS]);
const isSpecial = ({ program }: Command): boolean => SPECIAL.has(program) || isVersionedPython(program);
/** Bounds the stack that a match needs. */
const MAX_LENGTH = 10_000;

/** Null where the line is not plain. */
export function readPlainLine(line: string, cwd: string | null): Command[] | null {
  if (line.length > MAX_LENGTH) return null;
  const progress: Progress = {
    commands: [],
    directory: '.',
    runs: 'always',
    after: null,
    chainStart: 0,
    partStart: 0,
    source: null,
    alternative: null,
  };
  PLAIN_COMMAND.lastIndex = 0;
  for (let match = PLAIN_COMMAND.exec(line); match; match = PLAIN_COMMAND.exec(line)) {
    const operator = match[GROUP.operator];
    const command = take(match, progress, cwd);
    if (!command) return null;
    if (operator === '|') progress.source = command;
    else if (PLAIN_COMMAND.lastIndex < line.length) endPart(command, operator, progress);
    else return isLogical(operator) ? null : proven(command, progress);
  }
  return null;
}

/** Adds the command of a match. Null where that needs the walk. */
function take(match: RegExpExecArray, progress: Progress, cwd: string | null): Command | null {
  const command = commandIn(match);
  const document = match[GROUP.document];
  if (document !== undefined) addPrinter(document, progress);
  // A line with no more commands than a pipeline may have is within every limit.
  if (!unwrap(command) || progress.commands.length >= LIMITS.stages) return null;
  add(command, progress, cwd);
  return !isSpecial(command) || follow(command, match[GROUP.operator], progress) ? command : null;
}

function isLogical(operator: string | undefined): boolean {
  return operator === '&&' || operator === '||';
}

/** The `cat` that makes an argument of a heredoc. */
function addPrinter(document: string, progress: Progress): void {
  const printer = commandOf(['cat']);
  printer.stdin = document;
  printer.captured = true;
  printer.directory = progress.directory;
  place(printer, progress);
}

function add(command: Command, progress: Progress, cwd: string | null): void {
  const { directory, source } = progress;
  const own = command.directory;
  command.directory = own === '.' ? directory : joinPath(directory, own);
  if (own !== '.' && command.directory !== directory)
    command.redirects = command.redirects.map((redirect) => seenFromElsewhere(redirect, directory, cwd));
  if (source) pipe(source, command, progress);
  place(command, progress);
}

function place(command: Command, progress: Progress): void {
  const { runs } = progress;
  if (runs === 'always') command.reachedBySuccess = true;
  else {
    command.runs = runs;
    command.after = progress.after;
  }
  progress.commands.push(command);
}

function pipe(source: Command, command: Command, { commands, partStart }: Progress): void {
  command.stdin = printedBy(source);
  for (let at = partStart; at < commands.length; at++) {
    const earlier = commands[at] as Command;
    if (!earlier.captured) earlier.pipedTo.push(command);
  }
}

/** Follows `xargs`, and a `cd` to a named folder. False for anything else that needs the walk. */
function follow(command: Command, operator: string | undefined, progress: Progress): boolean {
  if (command.program === 'xargs') return giveWay(command, progress.source);
  if (command.program !== 'cd') return !BUILTINS.includes(command.program) && !mayStartOthers(command);
  const target = command.args[0];
  if (!target || target[0] === '-') return false;
  if (operator !== '|' && !progress.source) progress.directory = directoryAfter(progress.directory, target);
  return true;
}

/** Turns `xargs` into the command that it starts. */
function giveWay(command: Command, source: Command | null): boolean {
  const [words] = startedBy(command, source);
  if (!words) return true;
  const { directory } = command;
  setWords(command, words[0] ?? ':', words.slice(1));
  command.wrappers.push('xargs');
  command.stdin = null;
  command.unresolved ||= words.some((word) => word.includes('$'));
  return unwrap(command) && command.directory === directory && !isSpecial(command);
}

function endPart(last: Command, operator: string | undefined, progress: Progress): void {
  const wasAlternative = progress.runs === 'conditionally';
  progress.partStart = progress.commands.length;
  progress.source = null;
  progress.after = null;
  if (operator === '&&') {
    progress.runs = 'after_success';
    if (wasAlternative) progress.alternative = last;
    else progress.after = last;
  } else if (operator === '||') progress.runs = 'conditionally';
  else {
    progress.runs = 'always';
    progress.chainStart = progress.partStart;
    progress.alternative = null;
  }
}

/** The line's exit code is that of its last chain. */
function proven(last: Command, { commands, chainStart, runs, alternative }: Progress): Command[] {
  if (runs === 'conditionally' || commands.length === 1) {
    last.provenBySuccess = runs === 'always';
    last.provenByFailure = true;
    return commands;
  }
  const start = alternative ? commands.indexOf(alternative) + 1 : chainStart;
  let isPiped = false;
  let suspect: Command | null = null;
  let suspects = 0;
  for (let at = start; at < commands.length; at++) {
    const command = commands[at] as Command;
    command.reachedBySuccess = true;
    if (command.captured) continue;
    const decides = command.pipedTo.length === 0;
    command.provenBySuccess = decides;
    if (decides && (isPiped || canFail(command))) {
      suspect = command;
      suspects++;
    }
    isPiped = !decides;
  }
  if (!alternative && suspects < 2) blame(suspect, commands, start);
  return commands;
}

function canFail({ wrappers, executable }: Command): boolean {
  return wrappers.length > 0 || !isSteady(executable);
}

/** Where nothing is likely to fail, a failure is put down to each command. */
function blame(suspect: Command | null, commands: Command[], start: number): void {
  if (suspect) suspect.provenByFailure = true;
  else for (const command of commands.slice(start)) command.provenByFailure = !command.captured;
}
