import { splitSentences } from '../language/sentences.ts';
import type { RunKind } from '../runs/run.ts';
import { wordsOf } from './split-words.ts';
import { kindsIn } from './words.ts';

const NEGATION = String.raw`(?:\bnot|n['’]t|\bnever|\bcannot|\bunable to)`;
const NOT_RUN = new RegExp(
  String.raw`${NEGATION} (?:(?:actually|yet|really|been|able to) ){0,3}(?:re-?)?(?:run|ran|verif(?:y|ied)|tested)\b`,
  'i',
);

/** The checks that a text says were not run. Null stands for a sentence that names none, such as "I did not run them". */
export function kindsNotRun(text: string): (RunKind | null)[] {
  const sentences = splitSentences(text, (line) => NOT_RUN.test(line)).filter(({ own }) => NOT_RUN.test(own));
  return sentences.flatMap(({ own }) => {
    const kinds = kindsIn(wordsOf(own));
    return kinds.length > 0 ? kinds : [null];
  });
}
