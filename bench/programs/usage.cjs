// Preloaded into a measured process, which then tells its parent what it used.
process.on('exit', () => require('node:fs').writeSync(3, JSON.stringify(process.resourceUsage())));
