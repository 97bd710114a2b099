// How OpenCode was started. It tells a plugin nothing of this, but they share a process.

const AUTO_APPROVAL = new Set(['--auto', '--yolo', '--dangerously-skip-permissions']);

/** `opencode run` has nobody to ask, and exits as soon as the agent stops. */
export function isHeadless(): boolean {
  return process.argv.slice(2).includes('run');
}

/** The replies to its dialogs come from the program, and not from a person. */
export function answersItself(): boolean {
  return isHeadless() || process.argv.some((word) => AUTO_APPROVAL.has(word));
}
