import { QUOTATION } from '../language/sentences.ts';
import { rewritten } from './rewrites.ts';
import { CROSS, TICK } from './words.ts';

/** More characters than this with no full stop are data, not a sentence. */
export const MAX_SENTENCE = 2000;
/** The blocks of Unicode that hold letters. A property class would be exact, but is slow to compile and to run. */
const LETTER = String.raw`\w\u00c0-\u00d6\u00d8-\u1fff\u3040-\ud7ff`;
const WORD = `'?[${LETTER}@]+(?:[-./:]{1,2}[${LETTER}]+){0,20}%?`;
const TOKEN = new RegExp(`${QUOTATION}|${WORD}|[,;:()&+?${TICK}${CROSS}]`, 'g');

const RUNNER = '(?:go|cargo|npm|pnpm|yarn|bun|dotnet|mvn|make) (?:run )?(?:test|build|vet|lint|clippy)|pytest|tsc|mypy';
const FLAG_OR_PATH = String.raw`--?[a-z][\w=-]{0,40}|[\w.-]{0,40}/[\w./-]{0,80}`;
/** Only its verb tells "make test passes" from "make test pass". */
const MAKE_TARGET = 'make (?:test|check|build|lint|verify|ci)(?= (?:passe[sd]|succeed(?:s|ed)|fail(?:s|ed)|is)\\b)';
/** A code span, or a command that lacks its backticks and whose arguments would otherwise be read as words. */
const CODE = new RegExp(`\`([^\`]{1,400})\`|\\b((?:${RUNNER})(?: (?:${FLAG_OR_PATH})){1,8}|${MAKE_TARGET})`, 'g');

/** A sentence as lower-case words and marks. A code span is one word. */
export function wordsOf(sentence: string): string[] {
  const text = sentence.toLowerCase();
  let code = CODE.exec(text);
  if (!code) return proseWords(text);
  const words: string[] = [];
  let start = 0;
  for (; code; code = CODE.exec(text)) {
    addProse(words, text.slice(start, code.index));
    words.push(`\`${code[1] ?? code[2]}\``);
    start = CODE.lastIndex;
  }
  addProse(words, text.slice(start));
  return words;
}

const proseWords = (prose: string): string[] => rewritten(prose).match(TOKEN) ?? [];

function addProse(words: string[], prose: string): void {
  for (const word of proseWords(prose)) words.push(word);
}
