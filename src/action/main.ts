import { runAction } from './run.ts';

// Awaited here, because Node exits with 0 if a promise that nothing awaits never settles.
process.exitCode = await runAction();
