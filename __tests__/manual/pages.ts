import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const read = (page) => readFileSync(page, 'utf8');

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name)),
].filter((name) => name.endsWith('.md'));

const FENCED = /^(`{3,})(.*)\n((?:.*\n)*?)\1$/gm;

export const fencesOf = (page) => [...read(page).matchAll(FENCED)].map(([, , info, text]) => ({ info, text }));

/** The text of each fenced block that has this info string. */
export const blocksOf = (page, info) => fencesOf(page).flatMap((block) => (block.info === info ? block.text : []));

/** Those of every page, as rows of a table of tests. */
export const everyBlock = (info) => PAGES.flatMap((page) => blocksOf(page, info).map((text) => [page, text]));

export const proseOf = (page) => read(page).replace(FENCED, '');
