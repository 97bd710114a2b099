import { ExitCode } from '@actions/core';
import { runAction } from './run.ts';

// Node exits with this if the promise never settles.
process.exitCode = ExitCode.Failure;
runAction().then((code) => {
  process.exitCode = code;
});
