import { posix } from 'node:path';
import type { Effect } from '../../facts/calls/effect.ts';
import { verdictOf } from '../../facts/delegations/verdict.ts';

type Write = Extract<Effect, { kind: 'write' }>;

const RECORD_WORDS = 'reports?|findings|verdict|results?';
const CHECK_WORDS = 'verification|validation|reviews?|audits?|qa|uat|feedback';
const RECORD_NAME = new RegExp(`(?<![a-z])(?:${RECORD_WORDS}|sarif|junit)(?![a-z])`, 'i');
const REPORT_NAME = new RegExp(`(?<![a-z])(?:${RECORD_WORDS}|${CHECK_WORDS})(?![a-z])`, 'i');
const DATA = /\.(?:json|xml|ya?ml|sarif|html|csv)$/i;
const AMONG_SOURCES = /(?:^|\/)(?:src|lib|app|\.github)\//;
const MANUAL = /(?:^|\/)(?:docs?|guides?|content|commands|agents?|skills)\//;
const AGENT_MEMORY = /^\.claude\/agent-memory(?:-local)?\//;
const ASKS_FOR_REPORT = new RegExp(
  String.raw`\b(?:${RECORD_WORDS}|${CHECK_WORDS}|notes|summary|assessment|output)\b[^.\n]{0,40}(?:\b(?:to|in|into|at|as)|:) \S{0,200}$`,
  'i',
);

/** Whether a write is the validator's record of what it found. `request` is what it was asked to do. */
export function isOwnReport({ file, created, added }: Write, request: string): boolean {
  const { path, role } = file;
  if (AGENT_MEMORY.test(path)) return true;
  const isDocument = role === 'document';
  if (!isDocument && (!DATA.test(path) || AMONG_SOURCES.test(path))) return false;
  const { base, name } = posix.parse(path);
  const mention = request.indexOf(base);
  if (mention >= 0 && ASKS_FOR_REPORT.test(request.slice(Math.max(0, mention - 300), mention))) return true;
  // A page of the manual that was there before is no report, whatever its topic; a VERIFICATION.md is brought up to date.
  if (isDocument && !created && !file.own) {
    return RECORD_NAME.test(path) || (REPORT_NAME.test(name) && (name === name.toUpperCase() || !MANUAL.test(path)));
  }
  if (!isDocument) return role !== 'test' && RECORD_NAME.test(path);
  return REPORT_NAME.test(path) || verdictOf(added ?? '') !== null;
}
