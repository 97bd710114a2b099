#!/usr/bin/env node
import { tuneRuntime } from '../engine/runtime.ts';
import { runCli } from './run-cli.ts';

// A reader that has seen enough, such as `head`, must not change the exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});
tuneRuntime();
process.exitCode = await runCli(process.argv.slice(2));
