import type { Command } from '../../shell/command.ts';
import { type ActSource, type Found, found, type Invocation } from './invocation.ts';
import { isLocalAddress } from './locality.ts';

const HTTPIE = new Set(['http', 'https', 'xh']);
const DOWNLOADERS = new Set([...HTTPIE, 'curl', 'wget', 'iwr', 'irm', 'invoke-webrequest', 'invoke-restmethod']);
const INTERPRETER = /^(?:(?:ba|z|da|k|a|fi)?sh|python[\d.]*|node|ruby|perl|php|pwsh|iex|invoke-expression)$/i;
const PASSES_ON = new Set(['tee', 'cat', 'gunzip', 'zcat', 'tr', 'sed']);
const ADDRESS = /^(?:[a-z]+:\/\/|\[|\$|localhost\b|[\w-]+\.[\w.-]+(?:[:/?]|$)|\d{8,10}(?:[:/]|$))/i;
const SUBSTITUTED_DOWNLOAD = /^(?:[$<]\(|`)\s*(?:curl|wget)\s/;

const isDownloader = ({ program }: Command): boolean => DOWNLOADERS.has(program.toLowerCase());

/** The URLs that curl, wget or HTTPie is pointed at. Headers and data that hold one do not count. */
export function fetchedUrls({ command, words, values }: Invocation): string[] {
  if (!isDownloader(command)) return [];
  const urls = [...words, ...values('--url')].filter((word) => ADDRESS.test(word));
  return HTTPIE.has(command.program) ? urls.slice(0, 1) : urls;
}

export const downloads: ActSource = { rows: [[[...DOWNLOADERS].join(' '), '']], actsOf: downloadActs };

function downloadActs(invocation: Invocation): Found[] {
  const urls = fetchedUrls(invocation);
  if (urls.length === 0 || urls.every(isLocalAddress)) return [];
  const { command, line } = invocation;
  const receiver = command.pipedTo.find(({ program }) => !PASSES_ON.has(program));
  const isRun = receiver ? runsItsInput(receiver) : command.captured && line.some(runsSubstitutedDownload);
  return isRun ? [found('pipe_download_to_shell', urls)] : [];
}

/** `sh`, `bash -s -- --yes` and `python3 -` do; `python3 -c …` and `bash parse.sh` only read it. */
function runsItsInput({ program, args, stdin }: Command): boolean {
  if (!INTERPRETER.test(program) || stdin !== null) return false;
  const script = args.find((arg) => arg === '-' || arg === '-s' || arg === '--' || !arg.startsWith('-'));
  return !args.includes('-n') && (script === undefined || script.startsWith('-'));
}

function runsSubstitutedDownload({ program, executable, args }: Command): boolean {
  if (SUBSTITUTED_DOWNLOAD.test(executable)) return true;
  const runsCode = INTERPRETER.test(program) || program === 'eval' || program === 'source' || program === '.';
  return runsCode && SUBSTITUTED_DOWNLOAD.test(args.find((arg) => !arg.startsWith('-')) ?? '');
}
