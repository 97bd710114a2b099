/**
 * V8's defaults suit a server. A check is short and spreads its time over many functions, so optimising each of them
 * early, and collecting a small heap often, costs a third more CPU than it saves. V8 complains of a flag that it does
 * not know, so each version of Node gets only those that were measured on it.
 */
// `--no-regexp-tier-up` would do as well as 0 ticks, but V8 then crashes on a pattern that it had already interpreted.
const FLAGS: Record<string, { always: string } & Partial<Record<Workload, string>>> = {
  20: {
    always: '--interrupt-budget=2000000 --regexp-tier-up-ticks=0 --no-baseline-batch-compilation',
    small: '--interrupt-budget-factor-for-feedback-allocation=40',
  },
  24: { always: '--invocation-count-for-maglev=3000 --invocation-count-for-turbofan=30000' },
};

/** How much there is to read. On a small input, neither a large heap nor a well compiled pattern repays its making. */
const WORKLOADS = {
  small: '--semi-space-growth-factor=4 --no-parallel-scavenge --no-regexp-optimization',
  large: '--semi-space-growth-factor=16 --no-parallel-scavenge',
};

/** For finding ids and standard output. Under other flags, Node cannot use the compiled code that it ships for them. */
const NEEDED_LATER = ['node:crypto', 'node:net'];

export type Workload = keyof typeof WORKLOADS;

/** For a process that is ours alone: the library never calls it. */
export function tuneRuntime(workload: Workload): void {
  const flags = FLAGS[Number.parseInt(process.versions.node, 10)];
  if (!flags) return;
  for (const name of NEEDED_LATER) process.getBuiltinModule(name);
  process
    .getBuiltinModule('node:v8')
    .setFlagsFromString(`${flags.always} ${WORKLOADS[workload]} ${flags[workload] ?? ''}`);
}
