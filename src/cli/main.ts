#!/usr/bin/env node
import { join } from 'node:path';
import { tuneRuntime } from '../engine/runtime.ts';
import { cachingRequire } from './code-cache.ts';
import { EXIT } from './command.ts';
import { startOf } from './start.ts';

// The commands find their installation by this, and a project's launcher may be what Node was started on.
process.argv[1] = __filename;
const args = process.argv.slice(2);
const { workload, pack } = startOf(args);
if (workload !== 'brief') tuneRuntime(workload);

// Code that was compiled under other flags is of no use, so each workload has its own cache.
const load = cachingRequire(__dirname, join(__dirname, '.cache', workload), pack);
const { runCli } = load('commands.js') as typeof import('./run-cli.ts');

// Node exits with this if the promise never settles.
process.exitCode = EXIT.error;
runCli(args).then((code) => {
  process.exitCode = code;
});
// All is written by then, and taking the heap apart costs a twentieth of a short run.
process.once('beforeExit', () => process.exit());
