import { type CST, Lexer, Parser } from 'yaml';
import { YAML_LIMITS } from '../input/limits.ts';

/** Up to this length no shape costs much, so an ordinary config is parsed only once. */
const HARMLESS_LENGTH = 4000;

/**
 * The limit that a text is past, such as "1000 aliases", or null. The YAML library recurses into each level, and takes
 * quadratic time over keys and aliases, so these are counted before it builds a document.
 */
export function yamlExcess(text: string): string | null {
  const { characters, depth, keys, aliases } = YAML_LIMITS;
  if (text.length > characters) return '1 MB';
  if (text.length <= HARMLESS_LENGTH) return null;
  const parser = new Parser();
  let aliasCount = 0;
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (lexeme.startsWith('*') && !parser.stack.at(-1)?.type.startsWith('block-scalar')) aliasCount++;
    if (aliasCount > aliases) return `${aliases} aliases`;
    if (parser.stack.length > depth) return `${depth} levels of nesting`;
    if (keysIn(parser.stack.at(-1)) > keys) return `${keys} keys in one mapping`;
  }
  return null;
}

function keysIn(token: CST.Token | undefined): number {
  const isMapping = token?.type === 'block-map' || (token?.type === 'flow-collection' && token.start.source === '{');
  return isMapping ? token.items.length : 0;
}
