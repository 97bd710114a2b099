/**
 * V8's defaults suit a server. A check is short and spreads its time over many functions, so optimising each of them
 * early, and collecting a small heap often, costs a third more CPU than it saves. V8 complains of a flag that it does
 * not know, so each version of Node gets only those that were measured on it.
 */
const HEAP = '--semi-space-growth-factor=16 --no-parallel-scavenge';
// `--no-regexp-tier-up` would do as well as 0 ticks, but V8 then crashes on a pattern that it had already interpreted.
const FLAGS: Record<string, string> = {
  20: `${HEAP} --interrupt-budget=2000000 --regexp-tier-up-ticks=0 --no-baseline-batch-compilation`,
  24: `${HEAP} --invocation-count-for-maglev=3000 --invocation-count-for-turbofan=30000`,
};

/** On a small input, most patterns are tried so seldom that compiling them well never pays. */
const SMALL = '--no-regexp-optimization';

/** For finding ids and standard output. Under other flags, Node cannot use the compiled code that it ships for them. */
const NEEDED_LATER = ['node:crypto', 'node:net'];

/** How much there is to read. */
export type Workload = 'small' | 'large';

/** For a process that is ours alone: the library never calls it. */
export function tuneRuntime(workload: Workload): void {
  const flags = FLAGS[Number.parseInt(process.versions.node, 10)];
  if (!flags) return;
  for (const name of NEEDED_LATER) process.getBuiltinModule(name);
  process.getBuiltinModule('node:v8').setFlagsFromString(workload === 'small' ? `${flags} ${SMALL}` : flags);
}
