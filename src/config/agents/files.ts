import { parse } from 'yaml';
import { InputError } from '../../input/diagnostic.ts';
import { frontMatterOf } from '../../input/front-matter.ts';
import { plainJson } from '../../input/jsonc.ts';
import { type Fields, fieldsOf, parseJson } from '../../transcripts/json/value.ts';
import { yamlExcess } from '../../validation/yaml-excess.ts';

const TOP_KEY = /^["']?([\w-]+)["']?[ \t]*:(.*)/;
const BARE_STAR_KEY = /^( +)(\*[^\s:]*):/gm;

/** The hosts accept front matter that is not valid YAML, so each key is read alone, and only if it is wanted. */
export class AgentFile {
  readonly #path: string;
  /** What follows each key's colon, line by line. */
  readonly #values = new Map<string, string[]>();

  constructor(path: string, text: string) {
    this.#path = path;
    let value: string[] = [];
    for (const line of frontMatterOf(text)?.lines ?? []) {
      const [, key, rest] = TOP_KEY.exec(line) ?? [];
      if (key) {
        value = [];
        this.#values.set(key.toLowerCase().replace(/[-_]/g, ''), value);
      }
      value.push(rest ?? line);
    }
  }

  /** A value that stands on its key's line, without quotes or a comment. */
  word(key: string): string | undefined {
    return this.#values.get(key.toLowerCase())?.[0]?.split(' #')[0]?.replace(/["']/g, '').trim();
  }

  fields(keys: readonly string[]): Fields {
    const fields: Record<string, unknown> = {};
    for (const key of keys) {
      const lines = this.#values.get(key.toLowerCase())?.filter((line, index) => !index || !/^\s*(?:#|$)/.test(line));
      if (!lines) continue;
      const word = this.word(key) ?? '';
      fields[key] = lines.length === 1 && !/^[[{]/.test(word) ? word : this.#parse(key, lines);
    }
    return fields;
  }

  #parse(key: string, lines: string[]): unknown {
    const text = `${key}: ${lines.join('\n')}`.replaceAll('\t', '  ').replace(BARE_STAR_KEY, '$1"$2":');
    const excess = yamlExcess(text);
    if (excess) throw new InputError(`\`${key}\` is past the limit of ${excess}. Shorten it.`, { file: this.#path });
    try {
      return fieldsOf(parse(text, { uniqueKeys: false, logLevel: 'error' }))[key];
    } catch {
      const fix = 'Check its indentation and brackets, and put quotes round its patterns.';
      throw new InputError(`\`${key}\` in the front matter is not valid YAML. ${fix}`, { file: this.#path });
    }
  }
}

/** The agents of an OpenCode config, which may have comments and trailing commas, by their names in lower case. */
export function agentsInJson(path: string, text: string): Map<string, Fields> {
  const config = parseJson(plainJson(text) || '{}');
  if (config === undefined) {
    const fix = 'Mend it, or list the definitions in `agent_definitions`.';
    throw new InputError(`This is not valid JSON, so its agents cannot be read. ${fix}`, { file: path });
  }
  const { mode, agent } = fieldsOf(config);
  const entries = Object.entries({ ...fieldsOf(mode), ...fieldsOf(agent) });
  return new Map(entries.map(([name, fields]) => [name.toLowerCase(), fieldsOf(fields)]));
}
