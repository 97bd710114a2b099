import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeWhole } from '../../src/input/whole-file.ts';
import { folderWith } from '../support/folder.ts';

vi.mock('node:fs', { spy: true });

test('a file is on the disk before it takes the place of the old one, and leaves no draft', () => {
  const folder = folderWith({ cache: 'old' });
  writeWhole(join(folder, 'cache'), 'new');
  expect(writeFileSync).toHaveBeenLastCalledWith(expect.stringMatching(/\.tmp$/), 'new', { flush: true });
  expect([readdirSync(folder), readFileSync(join(folder, 'cache'), 'utf8')]).toEqual([['cache'], 'new']);
});
