import { posix } from 'node:path';
import { Minimatch } from 'minimatch';
import type { ConfigSource } from '../config/source.ts';
import { InputError } from '../input/diagnostic.ts';
import type { GitHub } from './client.ts';
import { attempt, isNotFound } from './failure.ts';

/**
 * The files of one commit, each fetched once. It takes a commit and not a branch, because GitHub answers 404 both for
 * a missing file and for a missing branch, and because a branch can move between two reads.
 */
export function commitSource(github: GitHub, sha: string): ConfigSource {
  const texts = new Map<string, Promise<string | null>>();
  let paths: Promise<string[]> | undefined;
  return {
    async read(path) {
      const text = texts.get(path) ?? readFile(github, sha, insideRepository(path));
      texts.set(path, text);
      return text;
    },
    async find(glob) {
      const wanted = insideRepository(glob);
      paths ??= listFiles(github, sha);
      return (await paths).filter(matcherOf(wanted)).sort();
    },
  };
}

function insideRepository(path: string): string {
  const plain = posix.normalize(path.replaceAll('\\', '/')).replace(/\/$/, '');
  if (/^(?:\/|[a-z]:\/|\.\.(?:\/|$))/i.test(plain)) {
    throw new InputError(`\`${path}\` is outside the repository. Give a path from the repository’s root.`);
  }
  return plain;
}

function matcherOf(wanted: string): (path: string) => boolean {
  const glob = new Minimatch(wanted, { dot: true, nonegate: true, nocomment: true });
  return (path) => wanted === '.' || path === wanted || path.startsWith(`${wanted}/`) || glob.match(path);
}

async function readFile({ api, repo }: GitHub, ref: string, path: string): Promise<string | null> {
  const reply = await attempt(`read \`${path}\` at ${ref.slice(0, 7)}`, 'contents: read', () =>
    api.repos.getContent({ ...repo, path, ref }).catch((error: unknown) => {
      if (isNotFound(error)) return null;
      throw error;
    }),
  );
  if (reply === null) return null;
  const { data } = reply;
  const where = { file: path };
  if (Array.isArray(data) || data.type !== 'file')
    throw new InputError('This is not a file. Name the file itself.', where);
  if (data.encoding !== 'base64') throw new InputError('This is over 1 MB. Split it into smaller files.', where);
  return new TextDecoder().decode(Buffer.from(data.content, 'base64'));
}

function listFiles({ api, repo }: GitHub, sha: string): Promise<string[]> {
  return attempt(`list the files at ${sha.slice(0, 7)}`, 'contents: read', async () => {
    const { data } = await api.git.getTree({ ...repo, tree_sha: sha, recursive: 'true' });
    if (data.truncated) {
      throw new InputError(
        'GitHub lists only part of so large a repository. Name the files in the input `test-cases`.',
      );
    }
    return data.tree.filter(({ type }) => type === 'blob').map(({ path }) => path);
  });
}
