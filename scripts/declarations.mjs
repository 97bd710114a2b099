import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

const TSC = 'node_modules/typescript/bin/tsc';

/** Writes the type declarations of some modules of src/, and of those that their types refer to. */
export async function writeDeclarations(modules, folder) {
  const all = mkdtempSync(join(tmpdir(), 'declarations-'));
  try {
    const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck', '--rootDir', '.'];
    await promisify(execFile)(process.execPath, [TSC, ...flags, '--outDir', all]);
    rmSync(folder, { recursive: true, force: true });
    const wanted = new Set(modules.map((module) => join(module)));
    for (const module of wanted) {
      const text = readFileSync(join(all, 'src', `${module}.d.ts`), 'utf8');
      for (const [, path] of text.matchAll(/['"](\.[^'"]*)\.ts['"]/g)) wanted.add(join(dirname(module), path));
      mkdirSync(join(folder, dirname(module)), { recursive: true });
      writeFileSync(join(folder, `${module}.d.ts`), text.replace(/(['"]\.[^'"]*)\.ts(['"])/g, '$1.js$2'));
    }
  } finally {
    rmSync(all, { recursive: true, force: true });
  }
}
