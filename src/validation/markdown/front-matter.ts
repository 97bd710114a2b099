import { parse, YAMLParseError } from 'yaml';
import { frontMatterOf } from '../../input/front-matter.ts';
import { type Fields, fieldsOf } from '../../transcripts/json/value.ts';
import { Malformed } from '../reader.ts';
import { yamlExcess } from '../yaml-excess.ts';

/** Models write these as sentences, with colons and quotes that YAML would refuse. */
const FREE_TEXT = /^((?:score|status):[ \t]+)([^\s"'|>].*)$/gim;

/** The keys in lower case, with every value as text; and the rest of the file, each line where it was. */
export function splitFrontMatter(text: string): { fields: Fields; body: string } {
  const matter = frontMatterOf(text);
  if (!matter) return { fields: {}, body: text };
  const { opening, lines, rest } = matter;
  if (!rest) throw new Malformed('its front matter is never closed', opening);
  const source = lines.join('\n');
  const quoted = source.replace(FREE_TEXT, (_, key: string, value: string) => key + JSON.stringify(value));
  const excess = yamlExcess(quoted);
  if (excess) throw new Malformed(`its front matter is past the limit of ${excess}`, opening);
  try {
    const entries = Object.entries(fieldsOf(parse(quoted, { schema: 'failsafe', logLevel: 'error' })));
    return {
      fields: Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value])),
      body: '\n'.repeat(opening + lines.length + 1) + rest.join('\n'),
    };
  } catch (error) {
    const line = error instanceof YAMLParseError ? error.linePos?.[0].line : undefined;
    throw new Malformed('its front matter is not valid YAML', opening + (line ?? 0));
  }
}
