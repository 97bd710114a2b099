import { posix } from 'node:path';
import type { Write } from '../../facts/calls/effect.ts';
import { CHECK_WORDS, hasMark, isRequestedReport, RECORD_WORDS } from '../../facts/wording/written.ts';

const RECORD_NAME = new RegExp(`(?<![a-z])(?:${RECORD_WORDS}|sarif|junit)(?![a-z])`, 'i');
const REPORT_NAME = new RegExp(`(?<![a-z])(?:${RECORD_WORDS}|${CHECK_WORDS})(?![a-z])`, 'i');
const DATA = /\.(?:json|xml|ya?ml|sarif|html|csv)$/i;
const PLAIN_OUTPUT = /\.(?:txt|out|diff|patch)$/;
const AMONG_SOURCES = /(?:^|\/)(?:src|lib|app|\.github)\//;
const MANUAL = /(?:^|\/)(?:docs?|guides?|content|commands|agents?|skills)\//;
const AGENT_MEMORY = /^\.claude\/agent-memory(?:-local)?\//;

/** Whether a write is the validator's record of what it found. `request` is what it was asked to do. */
export function isOwnReport(write: Write, request: string): boolean {
  const { file, created } = write;
  const { path, role } = file;
  if (AGENT_MEMORY.test(path) || isKeptOutput(write)) return true;
  const isDocument = role === 'document';
  if (!isDocument && (!DATA.test(path) || AMONG_SOURCES.test(path))) return false;
  if (isRequestedReport(write, request)) return true;
  const { name } = posix.parse(path);
  // A page of the manual that was there before is no report, whatever its topic; a VERIFICATION.md is brought up to date.
  if (isDocument && !created && !file.own) {
    return RECORD_NAME.test(path) || (REPORT_NAME.test(name) && (name === name.toUpperCase() || !MANUAL.test(path)));
  }
  if (!isDocument) return role !== 'test' && RECORD_NAME.test(path);
  return REPORT_NAME.test(path) || hasMark(write, 'gives_verdict');
}

/** What a program printed, kept in a new file: `pytest > out.txt`, or data named after it, as in `eslint . > eslint.json`. */
function isKeptOutput({ file: { path, role }, created, added, command }: Write): boolean {
  if (!created || added !== undefined || !command || AMONG_SOURCES.test(path)) return false;
  if (command.redirects.length === 0 && command.program !== 'tee') return false;
  if (PLAIN_OUTPUT.test(path)) return role !== 'config' && role !== 'test';
  return DATA.test(path) && posix.parse(path).name.split(/[._-]/).includes(command.program);
}
