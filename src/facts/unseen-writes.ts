import { posix } from 'node:path';
import { hasRun } from '../session/event.ts';
import type { Session } from '../session/session.ts';
import { names } from '../shell/arguments.ts';
import type { Command } from '../shell/command.ts';
import type { CallFact } from './calls/call.ts';
import { altersFile } from './calls/code-changes.ts';
import type { Effect } from './calls/effect.ts';
import { isLookUp } from './calls/look-ups.ts';
import { isLockFile } from './calls/package-files.ts';
import { rewritesAnything } from './edits/rewriters.ts';
import { launchesOf } from './runs/commands/classify.ts';
import { hiddenByCall, hiddenByEvent, onRecordIn } from './runs/hidden-runs.ts';

/** What a session may have written without naming it. `by_products` are those of checks and installs. */
export type UnseenWrites = 'nothing' | 'by_products' | 'anything';

/** The files that these change are among a call's effects. */
const FILE_MANAGERS = new Set(names('mkdir rmdir touch rm mv cp tee'));
const EDITORS = new Set(names('sed awk yq'));
const KEEPS_FILES =
  /^(?:git (?:add|commit|push|fetch|branch|tag|remote|config|checkout -[bB]|switch -[cC])|gh (?:(?:pr|issue) (?:create|comment|edit|ready|status)|run (?:list|view|watch)|auth))(?: |$)/;
const BY_PRODUCT_NAME =
  /^(?:package\.json|pyproject\.toml|Cargo\.toml|Gemfile|Pipfile|composer\.json|go\.mod|requirements.*\.txt|\.pnp\..*)$|\.(?:snap|ambr|golden|tsbuildinfo|d\.ts|map|log)$|generated|[._]gen\./i;
const BY_PRODUCT_FOLDER =
  /(?:^|\/)(?:(?:\w*snapshots?|_*generated|_*screenshots)_*|[^/]*-snapshots|testdata|golden|fixtures|cassettes|coverage|dist|build|vendor|node_modules|\.yarn)\//i;

export function isByProduct(path: string): boolean {
  return isLockFile(path) || BY_PRODUCT_NAME.test(posix.basename(path)) || BY_PRODUCT_FOLDER.test(path);
}

/** Whatever is not known to leave files alone may have written any. */
export function unseenWritesOf(session: Session, calls: CallFact[]): UnseenWrites {
  const { startsMidway, gaps, events } = session;
  if (startsMidway || gaps.length > 0 || events.some((event) => hiddenByEvent(event) === 'person')) return 'anything';
  const record = onRecordIn(session);
  let unseen: UnseenWrites = 'nothing';
  for (const call of calls) {
    const event = events[call.at.index];
    if (event?.type !== 'call' || !hasRun(call.status)) continue;
    const hidden = hiddenByCall(event, call, [], record);
    if ((hidden && hidden !== 'ci') || call.effects.some(hasUnknownReach)) return 'anything';
    const reaches = call.commands.map((command, index) =>
      call.ran[index] === 'no' ? 'nothing' : reachOf(command, call),
    );
    if (reaches.includes('anything')) return 'anything';
    if (reaches.includes('by_products')) unseen = 'by_products';
  }
  return unseen;
}

function hasUnknownReach(effect: Effect): boolean {
  if (effect.happened === 'no') return false;
  if (effect.kind === 'act') return effect.act === 'format';
  return altersFile(effect) && effect.file.zone === 'unresolved';
}

function reachOf(command: Command, { effects }: CallFact): UnseenWrites {
  const { program, text, wrappers, remote } = command;
  const changesFiles = FILE_MANAGERS.has(program) || EDITORS.has(program);
  const isFedNames = wrappers.some((wrapper) => /^(?:xargs|find|fd|parallel)$/.test(wrapper));
  if (changesFiles && (isFedNames || remote)) return 'anything';
  if (changesFiles || isLookUp(command) || KEEPS_FILES.test(text)) return 'nothing';
  if (rewritesAnything(command)) return 'anything';
  const installs = effects.some(
    (effect) => effect.command === command && effect.kind === 'act' && effect.act === 'install',
  );
  return installs || onlyChecks(command) ? 'by_products' : 'anything';
}

/** A build may run any generator. */
function onlyChecks(command: Command): boolean {
  const kinds = launchesOf([command]).flatMap((launch) => launch.kinds);
  return kinds.length > 0 && !kinds.includes('build');
}
