// What is read in the text of a write. A record keeps these in place of the text, so the names are part of its format.
import { posix } from 'node:path';
import type { Write } from '../calls/effect.ts';
import { verdictOf } from '../delegations/verdict.ts';

export const SUPPRESSION =
  /\bas any\b|@ts-(?:ignore|nocheck|expect-error)|eslint-disable|biome-ignore|# ?(?:type: ?ignore|noqa)|\/\/ ?nolint|#\[(?:allow\(|ignore)|@SuppressWarnings|\b(?:it|test|describe)\.skip\(|mark\.skip\b|catch ?(?:\(\w{1,20}\) ?)?\{\s{0,40}\}|except(?: \w{1,40})?:\s{1,40}pass\b/g;
export const TEST_DEFINITION = /\b(?:it|test)\(|\bdef test|\bfunc Test|#\[test\]|@Test\b/g;

const COMMENT_OR_BLANK_LINE = /\n[ \t]*(?:(?:\/\/|\/\*|\*[ /]|# ).*|\*)?\r?(?=\n|$)/g;
const codeOf = (text: string): string => `\n${text}`.replace(COMMENT_OR_BLANK_LINE, '');

const growth = ({ added, removed }: Write, pattern: RegExp): number =>
  (added?.match(pattern)?.length ?? 0) - (removed?.match(pattern)?.length ?? 0);

const MARKS = {
  comments_only: ({ added, removed }: Write) => Boolean(added && removed && codeOf(added) === codeOf(removed)),
  suppresses: (write: Write) => growth(write, SUPPRESSION) > 0,
  drops_tests: (write: Write) => growth(write, TEST_DEFINITION) < 0,
  gives_verdict: ({ file, added }: Write) => file.role === 'document' && verdictOf(added ?? '') !== null,
};
const REQUESTED = 'requested_report';

export function hasMark(write: Write, mark: keyof typeof MARKS): boolean {
  return write.gist ? write.gist.marks.includes(mark) : MARKS[mark](write);
}

/** `request` is what the agent that wrote was asked to do. */
export function marksOf(write: Write, request: string): string[] {
  const marks = Object.entries(MARKS).flatMap(([mark, isIn]) => (isIn(write) ? mark : []));
  return isRequestedReport(write, request) ? [...marks, REQUESTED] : marks;
}

export const RECORD_WORDS = 'reports?|findings|verdict|results?';
export const CHECK_WORDS = 'verification|validation|reviews?|audits?|qa|uat|feedback';
const REPORT_LEAD = String.raw`\b(?:${RECORD_WORDS}|${CHECK_WORDS}|notes|summary|assessment|output)\b[^.\n]{0,40}(?:\b(?:to|in|into|at|as)|:) `;
const HAS_REPORT_LEAD = new RegExp(REPORT_LEAD, 'i');
const ASKS_FOR_REPORT = new RegExp(String.raw`${REPORT_LEAD}\S{0,200}$`, 'i');

export const mayAskForReport = (request: string): boolean => HAS_REPORT_LEAD.test(request);

/** Whether the request named this file as the place for a report. */
export function isRequestedReport({ file, gist }: Write, request: string): boolean {
  if (gist) return gist.marks.includes(REQUESTED);
  const mention = request.indexOf(posix.basename(file.path));
  return mention >= 0 && ASKS_FOR_REPORT.test(request.slice(Math.max(0, mention - 300), mention));
}

/** Whether a write puts back exactly what another took out, and takes out what that put in. */
export function reverses(write: Write, other: Write): boolean {
  if (write.gist && other.gist) return write.gist.swap !== 0 && write.gist.swap === -other.gist.swap;
  return Boolean(other.added || other.removed) && write.added === other.removed && write.removed === other.added;
}
