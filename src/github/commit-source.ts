import { posix } from 'node:path';
import type { ConfigSource } from '../config/source.ts';
import { InputError } from '../input/diagnostic.ts';
import type { GitHub } from './client.ts';
import { attempt, isNotFound } from './failure.ts';
import { type FoundFile, Trees } from './trees.ts';

const LINK_MODE = '120000';

/**
 * Gives the files of a commit. It takes a commit and not a branch, because GitHub answers 404 both for a missing file
 * and for a missing branch, and because a branch can move between two reads. What commits share is fetched once.
 */
export function commitSources(github: GitHub): (sha: string) => ConfigSource {
  const trees = new Trees(github);
  const texts = new Map<string, Promise<string | null>>();
  return (sha) => {
    const listed = new Map<string, FoundFile>();
    return {
      async read(file) {
        const path = insideRepository(file);
        if (path === null) return null;
        const entry = listed.get(path);
        const key = entry?.sha && entry.mode !== LINK_MODE ? entry.sha : `${sha} ${path}`;
        const text = texts.get(key) ?? readFile(github, sha, path, entry !== undefined);
        texts.set(key, text);
        return text;
      },
      async find(glob) {
        const inside = insideRepository(glob);
        const entries = inside === null ? [] : await trees.find(sha, inside);
        for (const entry of entries) listed.set(entry.path, entry);
        return entries.map(({ path }) => path).sort();
      },
    };
  };
}

/** A path is tried from several folders, and may lead out of the repository from only some of them. */
function insideRepository(path: string): string | null {
  const plain = posix.normalize(path.replaceAll('\\', '/'));
  return /^(?:\/|[a-z]:\/|\.\.(?:\/|$))/i.test(plain) ? null : plain.replace(/\/$/, '');
}

async function readFile({ api, repo }: GitHub, ref: string, path: string, isListed: boolean): Promise<string | null> {
  const reply = await attempt(`read \`${path}\` at ${ref.slice(0, 7)}`, 'contents: read', () =>
    api.repos.getContent({ ...repo, path, ref }).catch((error: unknown) => {
      if (isNotFound(error) && !isListed) return null;
      throw error;
    }),
  );
  if (reply === null) return null;
  const { data } = reply;
  // GitHub follows a link to a file. Any other is described, and a listing does not tell the two apart.
  if (isListed && !Array.isArray(data) && data.type === 'symlink') return null;
  const where = { file: path };
  if (Array.isArray(data) || data.type !== 'file')
    throw new InputError('This is not a file. Name the file itself.', where);
  if (data.encoding !== 'base64') throw new InputError('This is over 1 MB. Split it into smaller files.', where);
  return new TextDecoder().decode(Buffer.from(data.content, 'base64'));
}
