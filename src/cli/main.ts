#!/usr/bin/env node
import { join } from 'node:path';
import { tuneRuntime } from '../engine/runtime.ts';
import { cachingRequire } from './code-cache.ts';
import { EXIT } from './command.ts';
import { isSmallCheck } from './small-check.ts';

// The commands find their installation by this, and a project's launcher may be what Node was started on.
process.argv[1] = __filename;
const args = process.argv.slice(2);
// A hook is over before the tuning would pay. Code that was compiled under other flags is of no use to it.
const isBrief = args[0] === 'hook';
const isSmall = isSmallCheck(args);
if (!isBrief) tuneRuntime(isSmall);

const load = isBrief
  ? cachingRequire(__dirname, join(__dirname, '.cache', 'brief'), 'hook-pack.js')
  : cachingRequire(__dirname, join(__dirname, '.cache', isSmall ? 'small' : 'tuned'));
const { runCli } = load('commands.js') as typeof import('./run-cli.ts');

// Node exits with this if the promise never settles.
process.exitCode = EXIT.error;
runCli(args).then((code) => {
  process.exitCode = code;
  // An answer is written at once, so nothing is lost by skipping Node's orderly end.
  if (isBrief && args.length === 1 && code === EXIT.pass) process.exit();
});
