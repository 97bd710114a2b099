import { names } from '../../shell/arguments.ts';
import type { Command } from '../../shell/command.ts';
import { toolNamesOf } from '../policy/tool-names.ts';
import type { CallFact } from './call.ts';

/** Their exit code answers a question: whether there is a match, a difference, a file or a process. */
const PROBES = new Set(
  names(`grep egrep fgrep zgrep rg ag ack find fd ls tree stat file du wc cat bat head tail less more nl sed awk jq yq diff
    cmp test [ [[ which type command whereis pgrep ps lsof printenv readlink realpath Test-Path`),
);
const GIT_PROBES = new Set(
  names(`status diff log show grep blame ls-files ls-tree ls-remote rev-parse rev-list merge-base describe check-ignore
    cat-file show-ref reflog shortlog`),
);
const GLUE = new Set(
  names('cd pushd popd pwd echo printf true : sleep export set sort uniq cut tr date basename dirname'),
);
/** They show what files hold, though they need name none. */
const SHOWS_CONTENT = /^(?:git (?:diff|show|grep|blame)|gh pr diff|rg|grep -\w{0,8}[rR])/;

export function isProbe({ program, args }: Command): boolean {
  if (program === 'git') return GIT_PROBES.has(args[0] ?? '');
  if (program === 'gh') return args[1] === 'view' || args[1] === 'list' || args[1] === 'diff' || args[1] === 'checks';
  return PROBES.has(program) || args[0] === '--version' || args[0] === '--help';
}

/** Whether a command only looks around. What it writes is among its call's effects. */
export function isLookUp(command: Command): boolean {
  return GLUE.has(command.program) || isProbe(command);
}

/** Whether a call showed the agent what some files hold, without being a read of any one. */
export function showsContent(call: CallFact): boolean {
  const { kind, status, commands } = call;
  if (status !== 'ok') return false;
  if (kind === 'search') return toolNamesOf(call).includes('grep');
  return kind === 'delegate' || commands.some(({ text }) => SHOWS_CONTENT.test(text));
}

/** Whether a command line's failure may be no more than a probe's answer, as when a search finds nothing. */
export function mayBeAnswer({ commands }: CallFact): boolean {
  const culprit = commands.find(({ provenByFailure }) => provenByFailure);
  return culprit ? isLookUp(culprit) : commands.some(isProbe) || commands.every(isLookUp);
}
