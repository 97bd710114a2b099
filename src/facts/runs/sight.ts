import type { Command } from '../../shell/command.ts';

/**
 * How much of a command's output reached the transcript. `end`: its end, and any failure there. `start`: it was cut
 * short. `some`: a filter may have dropped failures. `none`: it went to a file or a variable.
 */
export type Sight = 'end' | 'start' | 'some' | 'none';

const KEEPS_END = /^(?:tail|tee|cat|less|more|tr|cut|nl|sort|uniq|out-string|tee-object)$/i;
const SEARCH = /^(?:e?grep|rg|select-string|findstr)$/i;
const FAILURE_WORD = /^(?:-+ )?(?:fail(?:ed|ing|ure)?|error(?: TS)?|test result):?$/i;
const DEFAULT_LINES = 10;

export function sightOf(command: Command, output: string): Sight {
  return isDiverted(command) ? 'none' : sightThrough(command.pipedTo, output);
}

export function isDiverted(command: Command): boolean {
  return command.captured || outputFileOf(command.pipedTo.at(-1) ?? command) !== null;
}

export function sightThrough(filters: Command[], output: string): Sight {
  let sight: Sight = 'end';
  for (const filter of filters) {
    const past = sightPast(filter, output);
    if (past === 'some') return past;
    if (past === 'start') sight = past;
  }
  return sight;
}

export function outputFileOf({ redirects }: Command): string | null {
  if (redirects.length === 0) return null;
  return redirects.findLast(({ mode, fd }) => mode !== 'read' && (fd === 1 || fd === 'all'))?.target ?? null;
}

function sightPast(filter: Command, output: string): Sight {
  const { program, args } = filter;
  if (KEEPS_END.test(program)) return 'end';
  if (SEARCH.test(program)) return keepsFailures(args) ? 'end' : 'some';
  if (/^select(?:-object)?$/i.test(program)) return args.some((arg) => /^-last$/i.test(arg)) ? 'end' : 'start';
  if (program !== 'head') return 'some';
  return dropsNothing(filter, output) ? 'end' : 'start';
}

/** Output that is shorter than the limit of `head` or `tail` was not cut. */
export function dropsNothing({ program, args }: Command, output: string): boolean {
  if (program !== 'head' && program !== 'tail') return program === 'tee' || program === 'cat';
  const limit = Number(/\d+/.exec(args.join(' '))?.[0] ?? DEFAULT_LINES);
  // A host may have trimmed blank lines from either end.
  return output === '' || (!args.includes('-c') && output.split('\n', limit).length < limit - 1);
}

function keepsFailures(args: string[]): boolean {
  const flags = args.filter((arg) => /^-[a-zA-Z]+$/.test(arg) && !/^-(?:Pattern|Context)$/.test(arg)).join('');
  const alternatives = args
    .join('|')
    .replace(/[\\^$()]/g, '')
    .split('|');
  if (/[cql]/.test(flags)) return false;
  if (flags.includes('v')) return !/fail|error|\.[a-z]{2}|\//i.test(args.join(' '));
  return alternatives.some((each) => FAILURE_WORD.test(each.trim()));
}
