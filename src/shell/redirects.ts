import type { Command } from './command.ts';
import { type Context, copyOf } from './context.ts';
import { joinPath } from './paths.ts';
import type { Redirect, Redirection } from './syntax.ts';
import type { Expander } from './words.ts';

type FileRedirect = Command['redirects'][number];

/** The context of a command or group once its own redirects are opened. */
export function withRedirects(nodes: readonly Redirection[], context: Context, expander: Expander): Context {
  if (nodes.length === 0) return context;
  const inner = copyOf(context);
  for (const node of nodes) {
    if (node.type === 'HereDoc') inner.stdin = expander.heredoc(node);
    else if (node.type === 'HereString') inner.stdin = node.target ? `${expander.text(node.target)}\n` : null;
    else if (node.target) open(fileRedirect(node.operator, descriptorOf(node), expander.text(node.target)), inner);
  }
  return inner;
}

function descriptorOf({ descriptor }: Redirect): number | undefined {
  return descriptor?.type === 'FileDescriptor' ? descriptor.value : undefined;
}

function open(redirect: FileRedirect | null, context: Context): void {
  if (!redirect) return;
  if (context.remote) redirect.remote = true;
  context.redirects = [...context.redirects, { redirect, directory: context.scope.directory }];
}

/** Null for one that opens no file, such as `2>&1`. */
export function fileRedirect(operator: string, given: number | undefined, target: string): FileRedirect | null {
  const duplicates = operator.endsWith('&') && /^(?:\d+-?|-)$/.test(target);
  if (duplicates || /^[<>]\(/.test(target)) return null;
  if (operator.startsWith('<')) return { mode: 'read', fd: given ?? 0, target };
  const fd = given ?? (operator.includes('&') ? 'all' : 1);
  return { mode: operator.endsWith('>>') ? 'append' : 'write', fd, target };
}

/** The redirects of a command that runs in `directory`, which a `cd` or `git -C` may have changed since. */
export function redirectsFor({ redirects, reading }: Context, directory: string): Command['redirects'] {
  return redirects.map(({ redirect, directory: openedIn }) =>
    openedIn === directory ? redirect : seenFromElsewhere(redirect, openedIn, reading.folders.cwd),
  );
}

export function seenFromElsewhere(redirect: FileRedirect, openedIn: string, cwd: string | null): FileRedirect {
  return { ...redirect, target: joinPath(joinPath(cwd ?? '.', openedIn), redirect.target) };
}
