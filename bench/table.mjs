import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, type } from 'node:os';
import { markdownTable } from 'markdown-table';

const PAGE = new URL('../docs/performance.md', import.meta.url);
const VERDICTS = { true: 'yes', false: 'NO' };

export function tableOf(rows) {
  const cells = rows.map(({ label, figure, limit = '', met }) => [label, figure, limit, VERDICTS[met] ?? '']);
  const table = markdownTable([['Measure', 'Figure', 'Limit', 'Met'], ...cells], { align: ['l', 'r', 'r', 'l'] });
  return `${table}\n\nNode ${process.versions.node} on ${type()}, ${availableParallelism()} cores of ${cpus()[0]?.model}.`;
}

/** Replaces what stands between a benchmark's two marks in the manual. */
export function recordTable(name, table) {
  const page = readFileSync(PAGE, 'utf8');
  const place = new RegExp(`(?<=<!-- ${name} -->\n)[^]*?(?=<!-- end -->)`);
  if (!place.test(page)) throw new Error(`docs/performance.md has no <!-- ${name} --> and <!-- end -->.`);
  writeFileSync(PAGE, page.replace(place, `\n${table}\n\n`));
}
