import { pastLimit, type ShellLine } from './command.ts';
import { type Context, type Folders, newScope, type Reading } from './context.ts';
import { LIMITS } from './limits.ts';
import { readPlainLine } from './plain-line.ts';
import { splitPowerShell } from './powershell.ts';
import { parse } from './syntax.ts';
import { walk } from './walk.ts';

interface LineOptions extends Partial<Folders> {
  dialect?: 'posix' | 'powershell';
}

/** Every simple command that a line would run, nested ones too. Nothing is run, and no text makes it throw. */
export function parseLine(line: string, { dialect, cwd = null, workspace = null }: LineOptions = {}): ShellLine {
  if (line.length > LIMITS.length) return pastLimit([]);
  if (dialect === 'powershell') return splitPowerShell(line);
  const text = line.includes('\r') ? line.replaceAll('\r\n', '\n') : line;
  const commands = readPlainLine(text, cwd);
  return commands ? { commands, analysed: true } : walkLine(text, { cwd, workspace });
}

function walkLine(text: string, folders: Folders): ShellLine {
  const reading: Reading = {
    commands: [],
    analysed: true,
    folders,
    steps: LIMITS.steps,
    characters: LIMITS.expansion,
    temporaryFiles: 0,
    walk,
  };
  try {
    walk(parse(text), topContext(reading));
  } catch (error) {
    // Nesting inside one word can overflow the stack before any limit sees it.
    if (!(error instanceof RangeError)) throw error;
    reading.pastLimit = true;
  }
  const { commands, analysed } = reading;
  const line: ShellLine = reading.pastLimit ? pastLimit(commands) : { commands, analysed };
  const expanded = LIMITS.expansion - reading.characters - text.length;
  if (expanded > 0) line.expanded = expanded;
  return line;
}

function topContext(reading: Reading): Context {
  return {
    reading,
    scope: newScope('.'),
    depth: 0,
    redirects: [],
    source: null,
    stdin: null,
    env: {},
    wrappers: [],
    remote: false,
    captured: false,
    runs: 'always',
    after: null,
    provenBySuccess: true,
    provenByFailure: true,
    reachedBySuccess: true,
  };
}
