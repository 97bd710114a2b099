import { expect, test } from 'vitest';
import { showsContent } from '../../../src/facts/calls/look-ups.ts';

test.each([
  ['Grep', true],
  ['rg', true],
  ['grep_files', true],
  ['search_file_content', true],
  ['Glob', false],
  ['list_directory', false],
])('a search with %s shows what files hold: %s', (tool, shows) => {
  expect(showsContent({ kind: 'search', tool, status: 'ok', commands: [], effects: [] })).toBe(shows);
});
