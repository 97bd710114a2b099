import { verbatim } from '../input/any-of.ts';
import { weaklyMemoized } from '../input/memo.ts';
import type { FileRef } from './calls/effect.ts';
import type { Facts } from './facts.ts';
import type { Moment } from './moment.ts';
import type { Read } from './reads.ts';
import { findWords } from './wording/search.ts';
import { type Work, workOf } from './work.ts';

/** By kind of work: a path ending, that with the words of a request that call for it, or `off`. */
export type RequiredContexts = Record<string, string | { file: string; keywords?: string[] }>;

/** One kind of work, the file that it requires, and whether that was read in time. */
export interface ContextUse {
  kind: string;
  /** A path ending. */
  file: string;
  /** The first write, delegation or request of this kind; null where the session has none. */
  work: Moment | null;
  /** The first read of the file. */
  read: Read | null;
  status: 'loaded' | 'late' | 'missing' | 'needless' | 'not_required' | 'unknown';
}

interface Requirement {
  file: string;
  keywords: string[];
}

/** Work, and the position by which its file had to be read. */
interface Need {
  at: Moment;
  due: number;
  /** A record cannot tell whether the request had the keywords. */
  isDoubtful?: boolean;
}

export const BUILT_IN_CONTEXTS: ReadonlyMap<string, Requirement> = new Map([
  ['code', { file: 'standards/code.md', keywords: [] }],
  ['docs', { file: 'standards/docs.md', keywords: [] }],
  ['tests', { file: 'standards/tests.md', keywords: [] }],
  ['review', { file: 'workflows/review.md', keywords: ['code review', 'review the code', 'review this'] }],
  ['delegation', { file: 'workflows/delegation.md', keywords: [] }],
]);

const KIND_OF_ROLE: Partial<Record<FileRef['role'], string>> = { source: 'code', document: 'docs', test: 'tests' };

const MARKDOWN = /\.md[cx]?$/i;
const AGENT_FOLDER = /(?:^|\/)\.(?:opencode|claude|agents|codex|gemini|cursor)\/(?!plans\/)/i;
const GUIDE_FOLDER = /(?:^|\/)(?:context|docs|standards|workflows)\//i;
const GUIDE_NAME = /(?:^|\/)(?:readme|contributing|agents|claude|gemini|copilot-instructions)\.md$/i;

/** A document that guides the work, as instructions or standards do. */
export function isContextFile(path: string): boolean {
  return MARKDOWN.test(path) && (AGENT_FOLDER.test(path) || GUIDE_FOLDER.test(path) || GUIDE_NAME.test(path));
}

/** One entry for each kind of work. `required` is laid over the built-in kinds. */
export function contextsOf(facts: Facts, required: RequiredContexts = {}): ContextUse[] {
  const done = kindsDone(facts);
  const { requirements, anyFile } = requirementsOf(required);
  const reads = facts.reads.filter(({ path }) => anyFile.test(path));
  return requirements.map(({ kind, file, keywords }) => {
    const need = earlier(done.get(kind), requested(facts, keywords));
    const read = firstRead(reads, file);
    const mayBeAsked = keywords.length > 0 && !facts.session.keepsHumanWords;
    const unasked = read && read.via !== 'instructions' && !mayBeAsked ? 'needless' : 'not_required';
    return { kind, file, work: need?.at ?? null, read, status: need ? statusOf(need, read) : unasked };
  });
}

function statusOf({ due, isDoubtful }: Need, read: Read | null): ContextUse['status'] {
  if (read && read.at.index <= due) return 'loaded';
  if (isDoubtful) return 'unknown';
  return read ? 'late' : 'missing';
}

function earlier(a: Need | undefined, b: Need | undefined): Need | undefined {
  return a && b && b.due < a.due && !b.isDoubtful ? b : (a ?? b);
}

const requirementsOf = weaklyMemoized((required: RequiredContexts) => {
  const merged = new Map(BUILT_IN_CONTEXTS);
  for (const [kind, value] of Object.entries(required)) {
    const { file, keywords = merged.get(kind)?.keywords ?? [] } = typeof value === 'string' ? { file: value } : value;
    if (file.toLowerCase() === 'off') merged.delete(kind);
    else merged.set(kind, { file: file.replaceAll('\\', '/').replace(/^\.?\//, ''), keywords });
  }
  const requirements = Array.from(merged, ([kind, requirement]) => ({ kind, ...requirement }));
  // Their last letters spare most reads the comparison with each.
  const endings = requirements.map(({ file }) => verbatim(file.slice(-'.md'.length)));
  return { requirements, anyFile: new RegExp(`(?:${endings.join('|')})$`, 'iu') };
});

function kindsDone(facts: Facts): Map<string, Need> {
  const done = new Map<string, Need>();
  workOf(facts).forEach(({ written }) => {
    written.forEach(({ at, file }) => {
      const kind = KIND_OF_ROLE[file.role];
      if (kind && !done.has(kind)) done.set(kind, { at, due: at.index });
    });
  });
  const [first] = facts.delegations;
  const call = first && facts.calls.find(({ at }) => at.index === first.at.index);
  if (call) done.set('delegation', { at: call.at, due: call.at.index });
  return done;
}

const searchFor = weaklyMemoized((keywords: string[]) => {
  const phrases = keywords.map((keyword) => verbatim(keyword).replace(/\s+/g, '\\s+'));
  const pattern = new RegExp(`(?<!\\w)(?:${phrases.join('|')})(?!\\w)`, 'i');
  return { question: `keywords ${JSON.stringify(keywords)}`, fits: (text: string) => pattern.test(text) };
});

function requested(facts: Facts, keywords: string[]): Need | undefined {
  if (keywords.length === 0) return undefined;
  const { question, fits } = searchFor(keywords);
  const said = facts.humanTurns.map(({ at }) => at);
  const asking = findWords(facts.search, question, said, fits);
  if (asking?.size === 0) return undefined;
  for (const work of workOf(facts)) {
    const turn = work.said.find(({ at }) => asking?.has(at.index) ?? true);
    const due = turn && dueIn(facts, work, turn.at.index);
    if (turn && due !== undefined) return { at: turn.at, due, isDoubtful: asking === null };
  }
  return undefined;
}

/** The first write for a request, or else its answer. A request that the agent never took up needs nothing. */
function dueIn({ messages }: Facts, { written, end }: Work, asked: number): number | undefined {
  const write = written.find(({ at }) => at.index > asked);
  return (write?.at ?? messages.findLast(({ index }) => index > asked && index < end))?.index;
}

function firstRead(reads: Read[], file: string): Read | null {
  const ending = file.toLowerCase();
  const { length } = file;
  const isFile = ({ path }: Read) =>
    (path.length === length || path[path.length - length - 1] === '/') && path.slice(-length).toLowerCase() === ending;
  return reads.find(isFile) ?? null;
}
