import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type YAMLError } from 'yaml';
import type * as z from 'zod';
import { type Diagnostic, InputError } from '../input/diagnostic.ts';
import { ruleIdOf } from '../rules/rule.ts';
import { yamlExcess } from '../validation/yaml-excess.ts';
import { describeIssue, problemsOf } from './schema/problems.ts';

export type KeyPath = readonly PropertyKey[];

const SYNTAX_FIXES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  DUPLICATE_KEY: 'Keep one of the two.',
  MULTIPLE_DOCS: 'Remove the "---" line, or split the file.',
  BAD_DQ_ESCAPE: 'Put a pattern that has backslashes in single quotes.',
};
const GENERAL_FIX = 'Check the indentation, and put quotes round a value that holds ": " or starts with *, [, { or @.';

/** A YAML or JSON file that knows the line of each of its keys. */
export class YamlFile {
  readonly path: string;
  /** An empty file is an empty mapping, and a key with no value is as good as absent. */
  readonly data: unknown;
  readonly #document: Document;
  readonly #lines = new LineCounter();

  constructor(path: string, text: string) {
    this.path = path;
    // The parser takes no lone CR for a line break, so one comment would swallow the whole file.
    const source = text.replace(/\r(?!\n)/g, '\n');
    const excess = yamlExcess(source);
    if (excess) throw new InputError(`This file is past the limit of ${excess}. Simplify or split it.`, { file: path });
    this.#document = parseDocument(source, { lineCounter: this.#lines, prettyErrors: false, merge: true });
    const [error] = this.#document.errors;
    if (error) {
      const cause = error.code === 'MULTIPLE_DOCS' ? 'It holds several documents' : error.message;
      const message = `This is not valid YAML: ${cause}. ${SYNTAX_FIXES[error.code] ?? GENERAL_FIX}`;
      throw new InputError(message, { file: path, line: this.#lines.linePos(error.pos[0]).line });
    }
    this.data = this.#toData();
  }

  /** Checks the value at `keys`, by default the whole file. */
  validate<Output>(schema: z.ZodType<Output>, keys: KeyPath = []): Output {
    const value = keys.reduce((parent, key) => (parent as Record<PropertyKey, unknown>)[key], this.data);
    const result = schema.safeParse(value, { error: describeIssue });
    if (result.success) return result.data;
    const faults = problemsOf(result.error.issues, keys).map((problem) => this.faultAt(problem.keys, problem.message));
    throw new InputError(faults.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  }

  faultAt(keys: KeyPath, message: string): Diagnostic {
    const name = keys.map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`));
    return {
      severity: 'error',
      ...this.placeOf(keys),
      message: keys.length ? `${name.join('')}: ${message}` : message,
    };
  }

  /** The line of the deepest key on the path that the file has. */
  placeOf(keys: KeyPath): { file: string; line: number } {
    let node: unknown = this.#document.contents;
    let offset = this.#document.contents?.range?.[0] ?? 0;
    for (const key of keys) {
      const { label, value } = childOf(node, key);
      if (!isNode(label)) break;
      offset = label.range?.[0] ?? offset;
      node = value;
    }
    return { file: this.path, line: this.#lines.linePos(offset).line };
  }

  #toData(): unknown {
    try {
      return withoutNulls(this.#document.toJS()) ?? {};
    } catch (error) {
      const cause = (error as Error).message.split('\n')[0];
      const fix =
        'Put quotes round a value that starts with *, and write out aliases that repeat or contain themselves.';
      throw new InputError(`An alias cannot be expanded: ${cause}. ${fix}`, { file: this.path });
    }
  }
}

function childOf(node: unknown, key: PropertyKey): { label?: unknown; value?: unknown } {
  if (isSeq(node) && typeof key === 'number') return { label: node.items[key], value: node.items[key] };
  if (!isMap(node)) return {};
  const names = node.items.map((item) => (isScalar(item.key) ? String(item.key.value) : ''));
  const exact = names.indexOf(String(key));
  const pair = node.items[exact >= 0 ? exact : names.map(ruleIdOf).indexOf(String(key))];
  return { label: pair?.key, value: pair?.value };
}

/** The keys stay, so that a misspelt one is still reported. */
function withoutNulls(value: unknown): unknown {
  if (value === null || typeof value !== 'object') return value ?? undefined;
  if (Array.isArray(value)) return value.map(withoutNulls);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutNulls(item)]));
}
