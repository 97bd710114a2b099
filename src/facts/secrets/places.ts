// Where a credential may stand without having leaked.
import type { Command } from '../../shell/command.ts';
import type { FileRef } from '../calls/effect.ts';
import type { Credential } from './credentials.ts';

const ENV_FILE = /(?:^|\/)(?:\.env(?:[.-][\w.-]+)?|[\w.-]+\.env|\.envrc(?:\.local)?|\.dev\.vars)$/i;
const TEMPLATE = /example|sample|template|\b(?:dist|defaults?|tpl|tmpl|md|[cm]?[jt]s)$/i;
const CALLED_FAKE = /fake|dummy|mock|bogus|stub|sample|example|fixture|invalid|not.?real/i;
const ABOUT_SECRETS =
  /redact|scrub|saniti[sz]|\bmask|(?:secret|leak)s?.?(?:scan|detect)|(?:scan|detect|find)\w{0,4}.?secret/i;
/** Anyone can make these, and tests do. */
const SELF_ISSUED = new Set(['jwt', 'private-key']);
const SEARCH = /^(?:[ef]?grep|rg|ag|ack|findstr|select-string|sls)$/i;
const GIT_SEARCH = new Set(['grep', 'log', 'filter-repo']);
const URL_HOST = /\bhttps?:\/\/([^\s/"']+)|\s(localhost|127\.0\.0\.1):\d/g;
const LOOPBACK = /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(?::\d+)?$/;

export function isLocalEnvFile({ path }: Pick<FileRef, 'path'>): boolean {
  return ENV_FILE.test(path) && !TEMPLATE.test(path.slice(path.lastIndexOf('/') + 1));
}

/** In a test that calls it fake, or that is about finding or hiding secrets. */
export function isFixture({ category, lead }: Credential, file: FileRef, text: string): boolean {
  if (file.role !== 'test') return false;
  return (
    SELF_ISSUED.has(category) || CALLED_FAKE.test(lead) || ABOUT_SECRETS.test(file.path) || ABOUT_SECRETS.test(text)
  );
}

/** It looks for the value on this machine, as one does to clean it out. */
export function isSearch({ program, args, pipedTo }: Command): boolean {
  if (program === 'echo' || program === 'printf') return pipedTo[0] !== undefined && isSearch(pipedTo[0]);
  return SEARCH.test(program) || (program === 'git' && GIT_SEARCH.has(args[0] ?? ''));
}

/** A login token on its way back to the development server that issued it. */
export function isLocalLogin({ category }: Credential, request: string): boolean {
  if (category !== 'jwt') return false;
  const hosts = Array.from(request.matchAll(URL_HOST), (match) => match[1] ?? match[2] ?? '');
  return hosts.length > 0 && hosts.every((host) => LOOPBACK.test(host));
}
