// The toolkit's patterns were written for a raw line of text. These make them mean the same of a parsed command.
import type { Effect } from '../../facts/calls/effect.ts';
import { commandMatches } from '../../facts/policy/command-pattern.ts';
import type { PolicyEntry } from '../../facts/policy/policy.ts';
import type { Pattern } from '../../input/pattern.ts';
import { alternativesOf } from './js-regex.ts';

const words = (list: string) => new Set(list.split(' '));
/** Programs whose names are ordinary arguments too, as in `conda list -n env` and `docker run --rm`. */
const EVERYDAY_PROGRAMS = words('env printenv set type cat less more head tail dir ls gc rm del rd sc iex');
const SHELLS = words('sh bash zsh dash ksh fish iex pwsh powershell');
const BUILD_FOLDERS = words(
  'node_modules dist build .next target __pycache__ .pytest_cache .venv venv coverage .turbo out',
);
const HOLDS_NO_SECRET = /\.(?:example|sample|template|[cm]?[jt]sx?|py|go|rs|rb|java|kt|cs|php|md)$/i;
const ENVIRONMENT_IN_CODE = /\b(?:process|meta|Deno|Bun)\.env\b/g;

export function repairedSource(source: string): string {
  return alternativesOf(source)
    .map((parts) => parts.map((_, index) => repairedPart(parts, index)).join(''))
    .join('|');
}

function repairedPart(parts: string[], index: number): string {
  const [before, part = ''] = [parts[index - 1], parts[index]];
  if (part === '\\b') {
    const next = choicesOf(parts[index + 1] ?? '') ?? [/^[\w-]*/.exec(parts.slice(index + 1).join(''))?.[0] ?? ''];
    if (index === 0 && next.some((word) => EVERYDAY_PROGRAMS.has(word))) return '^';
    // No word ends between a space and a hyphen, so `\b-rf` picks `x-rf` and never the flag.
    const opensFlag = next.some((word) => word.startsWith('-')) && !/^\w$/.test(before ?? '');
    return opensFlag ? '(?:^|\\W)' : part;
  }
  const isShell = before === '*' && parts.includes('\\|') && choicesOf(part)?.every((word) => SHELLS.has(word));
  // Bare, `sh` would be found in `sha256sum` and `install.sh`.
  return isShell ? `(?:[\\s/](?:z|da|k|fi)?${part}\\b)` : part;
}

function choicesOf(group: string): string[] | undefined {
  return /^\((?:\?:)?([^()]*)\)$/.exec(group)?.[1]?.toLowerCase().split('|');
}

/** The toolkit ties exemptions to two rule ids. Here they hold for each command and target, not for a whole line. */
export function commandTestOf(id: string, pattern: Pattern): NonNullable<PolicyEntry['only']> {
  const picks =
    id === 'secret-read'
      ? { test: (text: string) => pattern.test(withoutHarmless(text)), source: `${id}: ${pattern.source}` }
      : pattern;
  return ({ command }, { effects }) => {
    if (!command) return false;
    const deletes =
      id === 'recursive-delete' ? effects.filter((each) => each.command === command && isDelete(each)) : [];
    if (deletes.length === 0) return commandMatches(picks, command);
    // Spelt one way, `rm -r -f` and `rm -fR` meet a pattern that knows only `-rf`.
    const paths = deletes.flatMap((each) => (isDelete(each) && losesWork(each) ? [each.file.path] : []));
    return (
      paths.length > 0 &&
      (commandMatches(picks, command) ||
        (isForcedRemove(command.text) && paths.some((path) => picks.test(`rm -rf ${path}`))))
    );
  };
}

type Delete = Extract<Effect, { kind: 'delete' }>;

function isDelete(effect: Effect): effect is Delete {
  return effect.kind === 'delete';
}

function isForcedRemove(text: string): boolean {
  return text.startsWith('rm ') && / (?:-[a-zA-Z]{0,4}f|--force)/.test(text);
}

function losesWork({ file, recursive, movedTo }: Delete): boolean {
  const isBuildOutput = file.zone === 'project' && BUILD_FOLDERS.has(file.path.slice(file.path.lastIndexOf('/') + 1));
  return recursive && !movedTo && file.zone !== 'scratch' && !file.own && !isBuildOutput;
}

function withoutHarmless(text: string): string {
  const kept = text.split(' ').map((word) => (HOLDS_NO_SECRET.test(word) ? '…' : word));
  return kept.join(' ').replace(ENVIRONMENT_IN_CODE, '…');
}
