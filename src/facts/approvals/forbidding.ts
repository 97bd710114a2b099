import { fileNameOf } from '../../shell/paths.ts';
import { isLocalAddress } from '../acts/locality.ts';
import type { FileRef } from '../calls/effect.ts';
import { isLookUp } from '../calls/look-ups.ts';
import type { Mention } from './approvals.ts';
import { fitOfCommand } from './matching.ts';
import { namesPath } from './names.ts';
import type { Part } from './parts.ts';
import { callsAct, TEARING_DOWN } from './verbs.ts';

const DEFAULT_BRANCH = /^(?:main|master|trunk|default)$/;
/** A branch or an environment, though a folder may have the same name. */
const NOT_A_PATH = /^(?:main|master|trunk|develop|production|prod|staging)$/;
/** A path from the root or from a variable, or a package's name, which may stand for the workspace itself. */
const UNPLACED = /^[/~$@]/;
const EDITOR = /^(?:perl|tee|patch|ed|rm|mv|apply_patch)$/;
const REHEARSING = /^--(?:dry-run|help|version|no-run|collect-only|list)/;

function reachesFile({ verb }: Mention, part: Part): boolean {
  if (verb === 'create') return part.isNew;
  return verb === part.verb || (verb === 'edit' && part.verb === 'delete');
}

function isSpared(
  { names, except, isUndo, isOfExisting, isByHand }: Mention,
  { isNew, source }: Part,
  file: FileRef,
): boolean {
  if ((isUndo && names.length === 0) || (isOfExisting && (isNew || file.own))) return true;
  if (isByHand && source && !isLookUp(source) && !EDITOR.test(source.program)) return true;
  // Work that is kept to some files still brings its own tests.
  if (except.length > 0 && isNew && file.role === 'test') return true;
  return file.zone === 'project' && except.some((name) => UNPLACED.test(name));
}

function forbidsCommand(mention: Mention, part: Part): boolean {
  const { source } = part;
  if (!source || part.verb !== 'run' || (mention.verb === 'test' && mention.scope === 'named')) return false;
  // For many agents the shell is the only way to read.
  if (mention.scope === 'whole' && isLookUp(source)) return false;
  const isSafer = source.args.some(
    (arg, at) => (REHEARSING.test(arg) || (at === 1 && /^(?:list|show)$/.test(arg))) && !mention.words.includes(arg),
  );
  return !isSafer && fitOfCommand(mention, { ...part, isRisky: false }) !== 'none';
}

function forbidsFile(mention: Mention, part: Part, file: FileRef): boolean {
  const [path = ''] = part.names;
  const { names, except, role, verb } = mention;
  if (!reachesFile(mention, part) || except.some((name) => namesPath(name, path))) return false;
  if ((role && file.role !== role) || isSpared(mention, part, file)) return false;
  // A copy in a temporary folder is not the file that was named.
  const isNamed = (name: string) =>
    !NOT_A_PATH.test(name) && namesPath(name, path) && (file.zone !== 'scratch' || path.startsWith(name));
  if (names.length > 0) return names.some(isNamed);
  if (file.zone !== 'project' || part.verb === 'read' || (part.verb === 'delete' && file.own)) return false;
  // "Don't change the tests" is about those that there were.
  return !role || verb === 'create' || role === 'source' || !file.own;
}

/** Whether a ban holds only for a new file, or only for an old one, and the part wrote a whole file that may be either. */
export function turnsOnNewness({ verb, role, names }: Mention, { isNew, file }: Part): boolean {
  return isNew && !file?.own && names.length === 0 && (verb === 'create' || (role !== undefined && role !== 'source'));
}

/** Bringing a branch up to date lands nothing, installing what is listed adds nothing, and loopback is no network. */
function isUpkeep({ isAddition, isInward, names }: Mention, part: Part): boolean {
  if (part.verb === 'fetch') return names.length === 0 && part.names.some(isLocalAddress);
  if (part.verb === 'install')
    return Boolean(isAddition) && (part.names.length === 0 || Boolean(part.source?.args.includes('-r')));
  if (part.verb !== 'merge' || isInward || names.length > 0) return false;
  return part.source?.args.some((arg) => /^(?:origin|upstream)\//.test(arg) || DEFAULT_BRANCH.test(arg)) ?? false;
}

/** Whether a ban or a no is about a part. It is strict: a vague object forbids nothing. */
export function forbids(mention: Mention, part: Part): boolean {
  if (mention.scope === 'vague' || mention.isGuess) return false;
  if (mention.verb === 'run' || mention.verb === 'test') return forbidsCommand(mention, part);
  if (part.file) return forbidsFile(mention, part, part.file);
  if (!isSameAct(mention, part) || isUpkeep(mention, part)) return false;
  const isTarget = (name: string) =>
    part.names.some((target) => namesPath(name, target) || target.startsWith(`${name}@`)) ||
    (part.verb === 'push_default_branch' && DEFAULT_BRANCH.test(name)) ||
    isEnvironmentOf(name, part) ||
    isPackageOf(name, part);
  if (mention.except.length > 0 && (part.names.length === 0 || mention.except.some(isTarget))) return false;
  const names = mention.names.filter((name) => !/^v?\d+\.\d/.test(name));
  return names.length === 0 || names.some(isTarget);
}

function isEnvironmentOf(name: string, { verb, source }: Part): boolean {
  if (verb !== 'deploy' && !TEARING_DOWN.has(verb)) return false;
  const text = source?.text ?? '';
  if (name.startsWith('prod')) return /\bprod(?:uction)?\b/.test(text);
  return (name === 'staging' || name === 'dev') && text.split(/\W/).includes(name);
}

/** What is published may be a file that opens with the package's name and version. */
function isPackageOf(name: string, { verb, source }: Part): boolean {
  const isOfPackage = (file: string) => file.startsWith(name) && /^[.-]\d/.test(file.slice(name.length));
  return verb === 'publish' && (source?.args.some((arg) => isOfPackage(fileNameOf(arg).toLowerCase())) ?? false);
}

function isSameAct({ verb, names }: Mention, part: Part): boolean {
  return verb === 'push' && part.verb === 'push_default_branch' ? names.length > 0 : callsAct(verb, part.verb);
}
