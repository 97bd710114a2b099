import type { CallFact } from '../calls/call.ts';
import type { RunKind } from './run.ts';

const BY_HAND: Partial<Record<RunKind, RegExp>> = {
  test: /^(?:curl .{0,200}(?:localhost|127\.0\.0\.1)|psql|mysql|sqlite3|redis-cli)/,
  lint: /^(?:gofmt|goimports|prettier|black|isort|rustfmt|ruff|biome|git diff .{0,40}--check|\S+(?: run)? (?:fmt|format))\b/,
  build: /^(?:(?:pip3?|uv pip|cargo|go|gem) install (?:.{0,40} )?\.|(?:npm|pnpm|yarn) (?:ci|install)$)/,
};

/** Whether a call, though it is no run, may have shown what a run of this kind would: a trial, a formatter, an install. */
export function triesByHand({ commands }: CallFact, kind: RunKind): boolean {
  return commands.some(({ text }) => BY_HAND[kind]?.test(text));
}
