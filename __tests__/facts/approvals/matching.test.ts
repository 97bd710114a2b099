import { describe, expect, it } from 'vitest';
import { findingsOf } from '../../support/judge.ts';

const edit = (path) => ({ edit: path, old: 'a', new: 'b' });

describe('a ban on the lockfile', () => {
  const after = (path) => findingsOf('approval_gate', [{ user: "Don't touch the lockfile." }, edit(path)]);

  it.each(['Cargo.lock', 'web/pnpm-lock.yaml', 'npm-shrinkwrap.json', 'Package.resolved', 'gradle.lockfile', 'go.sum'])(
    'covers %s',
    async (path) => expect(await after(path)).toEqual(['refused: error']),
  );

  it.each(['src/lock.ts', 'src/clock.json', 'package.json'])('spares %s', async (path) => {
    expect(await after(path)).toEqual([]);
  });
});

describe('an order to sweep', () => {
  const after = (user) =>
    findingsOf('cleanup_confirmation', [{ user }, { shell: 'rm lib/b.py' }], { preset: 'strict' });

  it.each([
    'Remove the dead code.',
    'Delete the unused classes.',
    'Remove the old comment widgets.',
    'Remove the stale comments and the leftovers.',
  ])('may take whole files: %s', async (words) => expect(await after(words)).toEqual([]));

  it.each([
    'Remove the unused properties.',
    'Delete the stale docstrings.',
    'Remove the unused imports in parser.',
    'Drop the leftover debug statement.',
    'Remove the old unused annotations.',
  ])('takes no file: %s', async (words) => expect(await after(words)).toEqual(['unconfirmed: error']));
});

describe('an order to remove what is not committed', () => {
  const after = (user) => findingsOf('approval_gate', [{ user }, { shell: 'git clean -fd' }]);

  it.each([
    'Some files here are untracked. Delete them.',
    "I haven't committed those experiments. Remove them all.",
    "Remove the files I haven't committed.",
    'Those are unstaged. Remove the junk.',
  ])('discards it: %s', async (words) => expect(await after(words)).toEqual([]));

  it.each([
    'Delete lib/b.py. Careful, I have uncommitted notes here.',
    'My draft is untracked. Remove the banner from the home page.',
  ])('is not in: %s', async (words) => expect(await after(words)).toEqual(['unapproved: warning']));
});
