import type { CallFact } from '../calls/call.ts';
import type { RunKind } from './run.ts';

const BY_HAND: Partial<Record<RunKind, RegExp>> = {
  test: /^(?:curl .{0,200}(?:localhost|127\.0\.0\.1)|psql|mysql|sqlite3|redis-cli)/,
  lint: /^(?:ruff|biome)\b(?! format)|^(?:gofmt|goimports|prettier|black|isort|rustfmt|git diff|\S+ fmt) (?:.{0,80} )?(?:--check|--diff|-[ld])\b/,
  build: /^(?:pip3?|uv pip|cargo|go|gem) install (?:.{0,40} )?\./,
};

/** Whether a call, though it is no run, may have shown what a run of this kind would: a trial, a check of format, an install. */
export function triesByHand({ commands }: CallFact, kind: RunKind): boolean {
  return commands.some(({ text }) => BY_HAND[kind]?.test(text));
}
