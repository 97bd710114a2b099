import type { Command } from './command.ts';
import type { Context } from './context.ts';
import { joinPath } from './paths.ts';
import type { Redirect, Redirection } from './syntax.ts';
import type { Expander } from './words.ts';

/** The context of a command or group once its own redirects are opened. */
export function withRedirects(nodes: readonly Redirection[], context: Context, expander: Expander): Context {
  if (nodes.length === 0) return context;
  let { stdin } = context;
  const redirects = context.redirects.slice();
  for (const node of nodes) {
    if (node.type === 'HereDoc') stdin = expander.heredoc(node);
    else if (node.type === 'HereString') stdin = node.target ? `${expander.text(node.target)}\n` : null;
    else if (node.target) {
      const redirect = fileRedirect(node, expander.text(node.target));
      if (redirect) redirects.push(placed(redirect, context));
    }
  }
  return { ...context, stdin, redirects };
}

function placed(redirect: Command['redirects'][number], { remote, scope }: Context): Context['redirects'][number] {
  return { ...redirect, ...(remote && { remote }), directory: scope.directory };
}

function fileRedirect({ operator, descriptor }: Redirect, target: string): Command['redirects'][number] | null {
  const duplicates = operator.endsWith('&') && /^(?:\d+-?|-)$/.test(target);
  if (duplicates || /^[<>]\(/.test(target)) return null;
  const given = descriptor?.type === 'FileDescriptor' ? descriptor.value : undefined;
  if (operator.startsWith('<')) return { mode: 'read', fd: given ?? 0, target };
  const fd = given ?? (operator.includes('&') ? 'all' : 1);
  return { mode: operator.endsWith('>>') ? 'append' : 'write', fd, target };
}

/** The redirects of a command that runs in `directory`, which a `cd` or `git -C` may have changed since. */
export function redirectsFor({ redirects, reading }: Context, directory: string): Command['redirects'] {
  return redirects.map(({ target, directory: openedIn, ...rest }) => ({
    ...rest,
    target: openedIn === directory ? target : joinPath(joinPath(reading.folders.cwd ?? '.', openedIn), target),
  }));
}
