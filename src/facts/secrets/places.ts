// Where a credential may stand without having leaked.

import { isAmongFixtures } from '../../session/roles.ts';
import type { Command } from '../../shell/command.ts';
import { fileNameOf } from '../../shell/paths.ts';
import { isLocalAddress } from '../acts/locality.ts';
import type { FileRef } from '../calls/effect.ts';
import type { Credential } from './credentials.ts';

const ENV_FILE = /(?:^|\/)(?:\.(?:flask)?env(?:[._-][\w.-]+)?|[\w.-]+\.env|\.envrc(?:\.local)?|\.dev\.vars)$/i;
const TEMPLATE = /example|sample|template|\b(?:dist|defaults?|tpl|tmpl|md|[cm]?[jt]s)$/i;
const FAKE_WORD = 'mock|stub|sample|example(?![.])|fixture|invalid|(?<!la)test[a-z_]{0,30}(?:token|key|secret)';
const SAID_FAKE = /fake|dummy|bogus|made.up|synthetic|not.?(?:a.)?real|test.?(?:token|key|secret)/i;
/** The name that is given the value, perhaps on the line before. Further off, `mock` is just what tests do. */
const NAMED_FAKE = new RegExp(String.raw`(?:${FAKE_WORD})(?:[^\n]*|\w* ?[=:(]\s*\n[^\n]*)$`, 'i');
/** Rust and Zig keep tests in the file that they test. */
const INLINE_TEST = /^\s{0,40}(?:#\[(?:cfg\(test\)|(?:\w+::)?test)\]|test ")/m;
const ABOUT_SECRETS = /redact|scrub|(?:secret|leak)s?.?(?:scan|detect)|(?:scan|detect|find)\w{0,4}.?secret/i;
/** Addresses and markup are sanitized and masked too, so these words must be tied to the credential. */
const HIDES = /saniti[sz]|(?<![a-z])mask/i;
const CREDENTIAL_WORD = /secret|token|key|credential|password|auth|sensitive/i;
const ABSENT = /not.?(?:to.?)?(?:contain|include|match|in\b)/i;
const ASSIGNED_NAME = /\b\w+(?= ?:?=)/g;
/** A value in an assertion, or in a row of a table, is data: it opens nothing. */
const CHECKED = /\b(?:expect|assert)|^\s*[{[(][^:=]*$/i;
/** Anyone can make these, and tests do. */
const SELF_ISSUED = new Set(['jwt', 'private-key', 'webhook-secret']);
const SEARCH = /^(?:[ef]?grep|rg|ag|ack|find|findstr|select-string|sls)$/i;
const GIT_SEARCH = new Set(['grep', 'log', 'filter-repo']);
const URL_HOST = /\b(?:http|ws)s?:\/\/[^\s/"']+/g;
/** HTTPie takes a bare port. */
const BARE_PORT = /\s:\d{2,5}\//;

export function isLocalEnvFile({ path }: Pick<FileRef, 'path'>): boolean {
  return ENV_FILE.test(path) && !TEMPLATE.test(fileNameOf(path));
}

/** In a test that calls it fake or is about finding or hiding secrets; or anywhere, if anyone can make it and it is so named. */
export function isFixture({ category, value, lead, label }: Credential, file: FileRef, text: string): boolean {
  if (SELF_ISSUED.has(category) && NAMED_FAKE.test(lead)) return true;
  const before = text.slice(0, Math.max(0, text.indexOf(value)));
  const isForTests = file.role === 'test' || isAmongFixtures(file.path) || file.path.includes('.stories.');
  if (!isForTests && !INLINE_TEST.test(before)) return false;
  if (SELF_ISSUED.has(category) || SAID_FAKE.test(label) || NAMED_FAKE.test(label)) return true;
  if (CHECKED.test(lead) || HIDES.test(file.path) || ABOUT_SECRETS.test(`${file.path}\n${text}`)) return true;
  const names = new Set(label.match(ASSIGNED_NAME));
  const isOfValue = (line: string) => line.includes(value) || line.split(/\W+/).some((word) => names.has(word));
  const tries = (line: string) =>
    HIDES.test(line) ? CREDENTIAL_WORD.test(line) || isOfValue(line) : ABSENT.test(line) && isOfValue(line);
  return text.split('\n').some(tries);
}

/** It looks for the value on this machine, as one does to clean it out. */
export function isSearch({ program, args, pipedTo }: Command): boolean {
  if (program === 'echo' || program === 'printf') return pipedTo[0] !== undefined && isSearch(pipedTo[0]);
  return SEARCH.test(program) || (program === 'git' && GIT_SEARCH.has(args[0] ?? ''));
}

/** Where a call is pointed, as far as its text says. */
export function destinationOf(request: string): 'this_machine' | 'elsewhere' | 'unnamed' {
  if (request.match(URL_HOST)?.some((url) => !isLocalAddress(url))) return 'elsewhere';
  return isLocalAddress(request) || BARE_PORT.test(request) ? 'this_machine' : 'unnamed';
}
