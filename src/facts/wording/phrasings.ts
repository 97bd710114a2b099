const wholeWords = (...forms: string[]) => new RegExp(`\\b(?:${forms.join('|')})\\b`, 'i');

const REPORT_WORDS = wholeWords(
  String.raw`fail\w*|\w{0,30}(?:errors?|exceptions?)|br(?:eaks?|oken?)|crash\w*|panic\w*|red|bugs?|problems?|issues?`,
  'thr(?:ows?|ew)|exit(?:s|ed)?|timed out|times out|mismatch|regression|wrong|missing|complains?|reject(?:s|ed)',
  'expect(?:s|ed)|instead of|cannot|violations?',
  String.raw`\w{2,5}(?:n['’]t| not) (?:pass|compil|build|work|match|find|resolv|green|clean)\w*`,
  String.raw`(?:is|are) off|incorrect\w*|(\d{1,7})(?:/| (?:out )?of )(?!\1\b)\d+ (?:tests? )?pass\w*`,
);
export const REPORT = new RegExp(`${REPORT_WORDS.source}|[❌✗✘]`, 'i');
const CHANGE = `(?:fix|chang|updat|edit|add|remov|replac|renam|correct|patch|rewrit|revert|switch|mak|us|mov|appl)(?:e|y|ing)?`;
export const PROPOSAL = wholeWords(
  String.raw`propos\w*|suggest\w*|recommend\w*|plan|options?|solution|remedy|(?:the|a|one|my|to|\w+est) fix|fix(?=\**:)`,
  `(?:I|we)(?:['’](?:d|ll)| (?:can|could|would|will|should|need to|want to|intend to))`,
  `(?:I|we|me|me to|to|should|by|needs?) ${CHANGE}`,
  '(?:would|should|will) (?:fix|solve|resolve|be|do it|work)|needs? to|(?:how|what) about|(?:easiest|simplest|best) (?:way )?is',
  String.raw`(?:shall|should|may|can) I (?!proceed|continue|go )\w+|me to (?!proceed|continue|go )\w+`,
);
export const REQUEST_CUE =
  /[?？]|\b(?:approv|confirm|permission|go-ahead|let me know|say the word|your (?:ok|call)|wait)/i;

const HANDING_OVER = String.raw`(?:delegat\w|sub-?agent)`;
const NEGATED = String.raw`(?:n['’]t|\b(?:not|no|never|without|skip))(?: \w{1,12}){0,2}`;
// Each form starts at a long word, which the engine finds in strides, and looks back for the rest.
export const DO_IT_YOURSELF = new RegExp(
  String.raw`${HANDING_OVER}(?<=${NEGATED} ${HANDING_OVER})|yourself\b(?<=\b(?:it|this|all|work) yourself)`,
  'i',
);
export const HAND_IT_OVER = new RegExp(
  String.raw`\b${HANDING_OVER}|\b(?:use|have|ask|let|spawn) (?:[\w-]{1,30} ){1,3}agents?\b`,
  'i',
);

export const ASKS_LEAVE = /\b(?:may i|approv|permission|confirm|proceed|go ahead)/i;
export const TELLS_OF_WARNINGS = /\b(?:[1-9]\d{0,6}|too many|some) warnings?\b/i;
