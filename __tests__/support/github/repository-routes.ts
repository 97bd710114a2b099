import { fail, found } from './replies.ts';
import { hash, resolveRef, user } from './state.ts';
import { treeRoute } from './tree-route.ts';

const BASE_ROLES = { maintain: 'write', triage: 'read' };

/** A file given as `{ target }` is a link that leads to no file of the repository. */
function readContents(tree, path, accept) {
  if (tree[path]?.target) return { body: { type: 'symlink', path, ...tree[path] } };
  const describe = (entry) => {
    const data = Object.hasOwn(tree, entry) ? Buffer.from(tree[entry]) : undefined;
    const sha = hash('sha1', data ? Buffer.concat([Buffer.from(`blob ${data.length}\0`), data]) : entry);
    return { type: data ? 'file' : 'dir', name: entry.split('/').pop(), path: entry, size: data?.length ?? 0, sha };
  };
  if (Object.hasOwn(tree, path)) {
    const data = Buffer.from(tree[path]);
    const rawType = 'application/vnd.github.raw; charset=utf-8';
    if (/\.raw\b/.test(accept)) return { body: data, headers: { 'content-type': rawType } };
    if (data.length > 1024 * 1024) return { body: { ...describe(path), encoding: 'none', content: '' } };
    const content = data.toString('base64').replace(/.{1,60}/g, '$&\n');
    return { body: { ...describe(path), encoding: 'base64', content } };
  }
  const prefix = path === '' ? '' : `${path}/`;
  const inside = Object.keys(tree).filter((entry) => entry.startsWith(prefix));
  if (inside.length === 0) fail(404, 'Not Found');
  const children = new Set(inside.map((entry) => prefix + entry.slice(prefix.length).split('/')[0]));
  return { body: [...children].sort().slice(0, 1000).map(describe) };
}

export function repositoryRoutes(state) {
  return [
    [
      'GET',
      'contents(?:/(.*))?',
      'contents',
      ({ url, headers }, path) => {
        const tree = state.commits[resolveRef(state, url.searchParams.get('ref') ?? 'main', 404)] ?? {};
        return readContents(tree, path.replace(/\/$/, ''), headers.accept ?? '');
      },
    ],
    treeRoute(state),
    ['GET', 'branches/(.+)', 'contents', (_, name) => ({ body: { name, commit: { sha: found(state.refs[name]) } } })],
    [
      'GET',
      'collaborators/([^/]+)/permission',
      'metadata',
      (_, login) => {
        const role = state.collaborators[login]; // null means no such account; strangers can read a public repository
        if (role === null) fail(404, `${login} is not a user`);
        return {
          body: { permission: BASE_ROLES[role] ?? role ?? 'read', role_name: role ?? 'read', user: user(login) },
        };
      },
    ],
    [
      'GET',
      'compare/(.+)\\.\\.\\.(.+)',
      'contents',
      (_, base, head) => {
        const sha = state.mergeBases[resolveRef(state, head, 404)] ?? resolveRef(state, base, 404);
        return { body: { merge_base_commit: { sha }, files: state.comparedFiles?.[head] } };
      },
    ],
  ];
}
