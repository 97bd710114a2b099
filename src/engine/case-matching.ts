import type { TestCase } from '../config/cases/test-case.ts';
import type { Facts } from '../facts/facts.ts';

/** A match by `prompt` holds only for a case that no session matches by `name`. */
export type Match = 'name' | 'prompt';

export function matchCases(cases: TestCase[], facts: Facts): Map<TestCase, Match> {
  const matches = new Map<TestCase, Match>();
  if (cases.length === 0) return matches;
  const { id, files } = facts.session;
  const paths = files.map((file) => file.replaceAll('\\', '/'));
  const names = new Set(paths.flatMap(namesIn));
  const places = [id, ...paths.flatMap(foldersAndTails)];
  const firstPrompt = comparable(facts.humanTurns[0]?.at.text ?? '');
  for (const testCase of cases) {
    const { session, prompt } = testCase;
    if (session ? places.some((place) => session.test(place)) : names.has(testCase.id.toLowerCase())) {
      matches.set(testCase, 'name');
    } else if (!session && prompt !== null && firstPrompt !== '' && comparable(prompt) === firstPrompt) {
      matches.set(testCase, 'prompt');
    }
  }
  return matches;
}

/** Each folder's name, and the file's with each of its extensions taken off in turn. */
function namesIn(path: string): string[] {
  const folders = path.toLowerCase().split('/');
  const parts = (folders.pop() ?? '').split('.');
  return [...folders, ...parts.map((_, index) => parts.slice(0, index + 1).join('.'))];
}

/** Every stretch of a path, so that a glob holds wherever the transcripts were unpacked, and may name a folder. */
function foldersAndTails(path: string): string[] {
  const parts = path.split('/');
  return parts.flatMap((_, start) =>
    parts.slice(start).map((_, length) => parts.slice(start, start + length + 1).join('/')),
  );
}

function comparable(prompt: string): string {
  const text = prompt.normalize().toLowerCase().replace(/[“”]/g, '"').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
  return /^(["'`]).*\1$/.test(text) ? text.slice(1, -1).trim() : text;
}
