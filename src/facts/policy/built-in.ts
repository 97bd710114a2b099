import table from '../../../rules/policy.yml';
import { memoized } from '../../input/memo.ts';
import { isAmongFixtures } from '../../session/roles.ts';
import type { Command } from '../../shell/command.ts';
import type { Decision } from '../calls/call.ts';
import type { Act, Effect, FileRef } from '../calls/effect.ts';
import { type Reach, reachOf } from './delete-reach.ts';

/** One row of rules/policy.yml. */
export interface BuiltInEntry extends Pick<Decision, 'effect' | 'severity' | 'reason'> {
  id: string;
  acts?: Act[];
  deletes?: Reach;
  hosts?: string[];
  reads?: string[];
  folders?: string[];
  writes?: string[];
  except?: string[];
}

export const BUILT_IN_ENTRIES = table as readonly BuiltInEntry[];
export const BUILT_IN_ENTRY_IDS: readonly string[] = BUILT_IN_ENTRIES.map(({ id }) => id);

const SAMPLE_FOLDER = /(?:^|\/)_*(?:tests?|specs?|e2e|examples?|samples?)_*\//i;
const SEARCHER = /grep$|^(?:rg|ag)$/;
const NAMED_HOST = /^https?:\/\/([a-z][a-z.]{0,200}\.[a-z]{2,20})(?:\/|$)/;
const NAMES_CREDENTIAL = /secret|private|token|password|access_key/i;

const entriesForAct = memoized((act: Act) => BUILT_IN_ENTRIES.filter(({ acts }) => acts?.includes(act)));
const piecesOf = memoized((ending: string) => ending.toLowerCase().split('*'));
const patternOf = memoized((ending: string) => endingPattern([ending]));
const entriesForRead = pathMatcher('reads');
const entriesForWrite = pathMatcher('writes');

export function builtInEntriesFor(effect: Effect): readonly BuiltInEntry[] {
  switch (effect.kind) {
    case 'act':
      return entriesForAct(effect.act);
    case 'fetch': {
      const host = hostOf(effect.url);
      return BUILT_IN_ENTRIES.filter(({ hosts }) => hosts?.includes(host));
    }
    case 'read':
      if (effect.file.own) return [];
      return (effect.command && entriesForFolder(effect.file, effect.command)) ?? entriesForRead(effect.file);
    case 'write':
      return entriesForWrite(effect.file);
    case 'delete': {
      const reach = reachOf(effect);
      return [...BUILT_IN_ENTRIES.filter(({ deletes }) => deletes === reach), ...entriesForWrite(effect.file)];
    }
    default:
      return [];
  }
}

/** Only a command reads all that is in a folder: a read tool lists it. */
function entriesForFolder({ path }: FileRef, { program, args }: Command): BuiltInEntry[] | undefined {
  if (path[0] !== '~') return undefined;
  const folder = path.endsWith('/*') ? path.slice(0, -'/*'.length) : path;
  const entry = BUILT_IN_ENTRIES.find(({ folders }) => folders?.includes(folder));
  if (!entry || (SEARCHER.test(program) && !args.some((arg) => NAMES_CREDENTIAL.test(arg)))) return undefined;
  return [entry];
}

/** The URL parser brings the decimal, octal and hexadecimal spellings of an address to one form. */
function hostOf(url: string): string {
  const named = NAMED_HOST.exec(url)?.[1];
  if (named) return named;
  const whole = url.includes('://') ? url : `http://${url}`;
  return URL.canParse(whole) ? new URL(whole).hostname.replace(/\.$/, '') : '';
}

function pathMatcher(field: 'reads' | 'writes'): (file: FileRef) => BuiltInEntry[] {
  const endings = BUILT_IN_ENTRIES.flatMap((entry) => entry[field] ?? []);
  let picksAny: RegExp | undefined;
  return (file) => {
    if (file.zone === 'scratch') return [];
    // No real name is longer, and the cut bounds the work on a hostile one.
    const name = file.path.slice(-300).toLowerCase();
    // What `find` selects at any depth, it selects in the folder itself.
    const ending = name.includes('*') ? name.replace('/**/', '/') : name;
    picksAny ??= endingPattern(endings);
    return endsIn(ending, picksAny) && !isFixture(file) ? entriesPicking(field, ending) : [];
  };
}

/** Few paths get this far, so a hook compiles only the endings that could match. */
function entriesPicking(field: 'reads' | 'writes', path: string): BuiltInEntry[] {
  const holds = (piece: string) => path.includes(piece);
  const picks = (ending: string) => piecesOf(ending).every(holds) && endsIn(path, patternOf(ending));
  return BUILT_IN_ENTRIES.filter((entry) => entry[field]?.some(picks) && !entry.except?.some(picks));
}

function endsIn(path: string, pattern: RegExp): boolean {
  pattern.lastIndex = path.length;
  return pattern.test(path);
}

/** Outside the project, `test` may be the name of an account, as in /home/test. */
function isFixture({ path, zone }: FileRef): boolean {
  return isAmongFixtures(path) || (zone === 'project' && SAMPLE_FOLDER.test(path));
}

/**
 * Reads backwards from the end of a path, where most endings fail at once. The path is in lower case: a pattern that
 * ignores case takes several times as long to compile.
 */
function endingPattern(endings: string[]): RegExp {
  const sourceOf = (ending: string) => ending.toLowerCase().replaceAll('.', '\\.').replaceAll('*', '[^/]*');
  const anyOf = (some: string[]) => (some.length > 0 ? `(?:${some.map(sourceOf).join('|')})` : '(?!)');
  // Those that take any name in a folder share one pass over the name.
  const folders = endings.filter(isWholeFolder).map((ending) => ending.slice(0, -'/*'.length));
  const files = endings.filter((ending) => !isWholeFolder(ending));
  return new RegExp(`(?<=(?:^|/)(?:${anyOf(files)}|${anyOf(folders)}/[^/]*))`, 'y');
}

function isWholeFolder(ending: string): boolean {
  return ending.endsWith('/*');
}
