import { hash, resolveRef } from './state.ts';

/** Lists a folder's `[path, text]` pairs, and notes each subfolder in `folders` under the id that it is given. */
function entriesOf(files, folders, recursive) {
  const names = [...new Set(files.map(([path]) => path.split('/')[0]))].sort();
  return names.flatMap((name) => {
    const file = files.find(([path]) => path === name);
    if (file?.[1].target) return { path: name, type: 'blob', mode: '120000', sha: hash('sha1', file[1].target) };
    if (file) return { path: name, type: 'blob', mode: '100644', sha: hash('sha1', file[1]) };
    const inside = files
      .filter(([path]) => path.startsWith(`${name}/`))
      .map(([path, text]) => [path.slice(name.length + 1), text]);
    const sha = hash('sha1', JSON.stringify(inside));
    folders.set(sha, inside);
    const below = recursive ? entriesOf(inside, folders, true) : [];
    const folder = { path: name, type: 'tree', mode: '040000', sha };
    return [folder, ...below.map((entry) => ({ ...entry, path: `${name}/${entry.path}` }))];
  });
}

/** `state.treeLimit` is the number of entries at which a listing is cut off. */
export function treeRoute(state) {
  const folders = new Map();
  const list = ({ url }, sha) => {
    const files = folders.get(sha) ?? Object.entries(state.commits[resolveRef(state, sha, 404)] ?? {});
    const tree = state.plain
      ? files.map(([path]) => ({ path, type: 'blob' }))
      : entriesOf(files, folders, url.searchParams.has('recursive'));
    const limit = state.treeLimit ?? 100_000;
    return { body: { sha, truncated: tree.length > limit, tree: tree.slice(0, limit) } };
  };
  return ['GET', 'git/trees/(.+)', 'contents', list];
}
