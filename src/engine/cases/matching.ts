import type { TestCase } from '../../config/cases/test-case.ts';
import type { Facts } from '../../facts/facts.ts';
import { isPrompt } from '../../facts/wording/keys.ts';
import { isSameAgent } from '../../rules/behavior/names.ts';

/** A match by `prompt` holds only for a case that no session matches by `name`. */
export type Match = 'name' | 'prompt';

export function matchCases(cases: TestCase[], facts: Facts): Map<TestCase, Match> {
  const matches = new Map<TestCase, Match>();
  if (cases.length === 0) return matches;
  const { id, files, threads } = facts.session;
  const names = new Set(files.flatMap(namesIn));
  const places = placesOf(id, files);
  const firstPrompt = facts.humanTurns[0]?.at;
  const opens = ({ prompts: [first] }: TestCase) =>
    firstPrompt !== undefined && isPrompt(firstPrompt, id, first?.text ?? '');
  for (const testCase of cases) {
    const { session } = testCase;
    if (session ? places.some((place) => session.test(place)) : names.has(testCase.id.toLowerCase())) {
      matches.set(testCase, 'name');
    } else if (!session && opens(testCase)) matches.set(testCase, 'prompt');
  }

  // Of the cases that share an id, the session belongs to those whose prompt, and then whose agent, it has.
  const hasAgent = ({ agent }: TestCase) => agent === null || isSameAgent(agent, threads[0]?.agent ?? '');
  const fitOf = (testCase: TestCase) => 2 * Number(opens(testCase)) + Number(hasAgent(testCase));
  const rivals = [...matches.keys()].filter(({ session }) => !session);
  for (const testCase of rivals) {
    if (rivals.some((other) => other.id === testCase.id && fitOf(other) > fitOf(testCase))) matches.delete(testCase);
  }
  return matches;
}

/** All that a glob on an id or a path is tried on. */
export function placesOf(id: string, files: string[]): string[] {
  return [id, ...files.flatMap(foldersAndTails)];
}

/** Each folder's name, and the file's with each of its extensions taken off in turn. */
function namesIn(path: string): string[] {
  const folders = path.toLowerCase().split(/[\\/]/);
  const parts = (folders.pop() ?? '').split('.');
  return [...folders, ...parts.map((_, index) => parts.slice(0, index + 1).join('.'))];
}

/** Every stretch of a path, so that a glob holds wherever the transcripts were unpacked, and may name a folder. */
function foldersAndTails(path: string): string[] {
  const parts = path.split(/[\\/]/);
  return parts.flatMap((_, start) =>
    parts.slice(start).map((_, length) => parts.slice(start, start + length + 1).join('/')),
  );
}
