import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, proseOf, read } from './pages.ts';

function linksOf(page) {
  const targets = proseOf(page)
    .replace(/`[^`\n]*`/g, '')
    .matchAll(/\]\((?!https?:)([^)#]*)(#[^)]+)?\)/g);
  return [...targets].map(([, path, anchor]) => ({ path: path ? join(dirname(page), path) : page, anchor }));
}

/** As GitHub makes them. */
function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, text]) => text.toLowerCase());
  return headings.map((text) => `#${text.replace(/[^\w -]/g, '').replaceAll(' ', '-')}`);
}

const isBroken = ({ path, anchor }) => !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));

test.each(PAGES)('the links of %s lead to a file and a heading', (page) => {
  expect(linksOf(page).filter(isBroken)).toEqual([]);
});

test('so do the links that reports and messages give', () => {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  const links = sources
    .flatMap((name) => [...read(join('src', name)).matchAll(/'([\w/-]+\.md)(#[\w-]+)'/g)])
    .map(([, page, anchor]) => ({ path: join('docs', page), anchor }));
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(isBroken)).toEqual([]);
});

test('the README leads to each page, or to the page that lists it', () => {
  const pathsFrom = (page) => linksOf(page).map(({ path }) => path);
  const listed = pathsFrom('README.md').filter((path) => PAGES.includes(path));
  const reached = new Set(['README.md', ...listed, ...listed.flatMap(pathsFrom)]);
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
});
