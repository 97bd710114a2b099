import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
/** As a library that has other packages built in marks each of their files. */
const BUILT_IN = /^\/\/#region .*(node_modules\/(?:@[^/]+\/)?[^/]+)/gm;

/** The bundles hold copies of other people's code, so they must carry its notices. `inputs` are the bundled files. */
export function writeLicences(inputs, file) {
  const folders = new Set(inputs.flatMap(packagesIn));
  const notices = new Set([...folders].map(noticeOf).sort());
  writeFileSync(file, [...notices].join(`\n${'-'.repeat(80)}\n\n`));
}

function packagesIn(input) {
  const own = PACKAGE_FOLDER.exec(input)?.[0];
  if (!own) return [];
  return [own, ...Array.from(readFileSync(input, 'utf8').matchAll(BUILT_IN), ([, folder]) => folder)];
}

function noticeOf(folder) {
  const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder)
    .sort()
    .find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim() : '';
  return `${name} (${license})\n\n${text}\n`;
}
