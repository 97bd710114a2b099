import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The bundles hold copies of other people's code, so they must carry its notices. `inputs` are the bundled files. */
export function writeLicences(inputs, file) {
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  writeFileSync(file, [...notices].join(`\n${'-'.repeat(80)}\n\n`));
}

function noticeOf(folder) {
  const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder)
    .sort()
    .find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim() : '';
  return `${name} (${license})\n\n${text}\n`;
}
