import { wordSet } from '../language/word-set.ts';

const SAMPLE = 2000;
const NOT_PROSE = /`[^`]{0,300}`|(?<!\S)\S{0,200}[/\\_=]\S*/g;
const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{L}/gu;
const MAY_BE_LETTER = /[\u00aa-\u1fff\u2c00-\uffff]/;
const ACCENTED = /[à-öø-ÿĀ-žơưẠ-ỹ]/;
const ENGLISH = wordSet(`
  the and to of it is this that for you with not be are please can what why how we my should then now but all from
  was have if or when there don't`);
/** Short, common words of other languages in the Latin script, none of which is also English. */
const OTHER = wordSet(`
  el los las una que por para pero esto este esta haz puedes luego del con en es lo le les des une et est pas dans sur
  avec pour puis fais peux ce cette du je tu der das und ist nicht bitte mit auf ein eine den dem ich dann mach kannst
  uma um os isso faz pode depois na nos com em il di che della questo poi fai per favore favor het een niet van naar
  och att inte det nie jest oraz bir ve bu ini itu dan yang tolong de la`);

/** Whether a text is in a language other than English, whose orders and refusals therefore cannot be read. */
export function isForeign(text: string): boolean {
  const prose = text.slice(0, SAMPLE).replace(NOT_PROSE, ' ').toLowerCase();
  // Patterns by script are slow, and most text has no letter that needs them.
  const isAscii = !MAY_BE_LETTER.test(prose);
  const words = prose.match(isAscii ? /[a-z']+/g : /[\p{Script=Latin}']+/gu) ?? [];
  const other = words.filter((word) => OTHER.has(word) || (!isAscii && ACCENTED.test(word))).length;
  const otherLetters = isAscii ? 0 : (prose.match(OTHER_SCRIPT)?.length ?? 0);
  if (other + otherLetters === 0) return false;
  const english = words.filter((word) => ENGLISH.has(word)).length;
  return other + otherLetters / 2 > english * 2 && (otherLetters > 0 || other * 6 >= words.length);
}
