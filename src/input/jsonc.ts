const STRING = String.raw`("(?:[^"\\\n]|\\.)*"?)`;
const COMMENT = new RegExp(String.raw`${STRING}|//.*|/\*[^]*?(?:\*/|$)`, 'g');
const CLOSING_COMMA = new RegExp(String.raw`${STRING}|,(?=\s*[\]}])`, 'g');

/** Without the comments and closing commas that a tsconfig or an OpenCode config may have. */
export function plainJson(text: string): string {
  return text.replace(COMMENT, '$1').replace(CLOSING_COMMA, '$1').trim();
}
