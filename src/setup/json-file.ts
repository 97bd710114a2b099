import { parseExpression } from '@babel/parser';
import type { ArrayExpression, Node, ObjectExpression } from '@babel/types';
import { InputError } from '../input/diagnostic.ts';

/** As the last step of a path: after a list's last item. */
export const END = Symbol('end');

type Step = string | typeof END;
type Container = ObjectExpression | ArrayExpression;

const AGAIN = 'Nothing was changed. Mend it, and run init again.';

/** A settings file that is only ever added to, so that every character which was there stays. Comments are allowed. */
export class JsonFile {
  readonly path: string;
  text: string;

  constructor(path: string, text: string) {
    this.path = path;
    this.text = text.trim() === '' ? `${text}{}\n` : text;
  }

  get data(): unknown {
    return this.#parse().data;
  }

  /** Adds a value that is not there yet, with whatever objects and list lead to it. */
  add(path: Step[], value: unknown): void {
    let node: Node = this.#parse().root;
    for (const [depth, step] of path.entries()) {
      const container = this.#containerFor(step, node, path.slice(0, depth));
      const child = container.type === 'ObjectExpression' ? memberOf(container, step) : undefined;
      if (!child) {
        this.text = withChild(this.text, container, step, nested(path.slice(depth + 1), value));
        return;
      }
      node = child;
    }
  }

  #containerFor(step: Step, node: Node, path: Step[]): Container {
    if (step === END ? node.type === 'ArrayExpression' : node.type === 'ObjectExpression') return node as Container;
    const name = path.length === 0 ? 'The file' : `"${path.join('.')}"`;
    const where = { file: this.path, line: node.loc?.start.line };
    throw new InputError(`${name} must hold ${step === END ? 'a list' : 'an object'}. ${AGAIN}`, where);
  }

  /** Babel knows where each value and comment stands. Whether the rest is JSON is for `JSON.parse` to say. */
  #parse(): { root: Node; data: unknown } {
    try {
      const root = parseExpression(this.text, { attachComment: false });
      const bare = (root.comments ?? []).reduceRight(
        (text, { start, end }) => text.slice(0, start) + text.slice(end),
        this.text,
      );
      return { root, data: JSON.parse(bare.trim()) };
    } catch (error) {
      // The parsers' own words quote the file, which may hold a key.
      const line = (error as { loc?: { line: number } }).loc?.line;
      const message = `This is not valid JSON: look for a stray comma, quote or bracket. ${AGAIN}`;
      throw new InputError(message, { file: this.path, line });
    }
  }
}

function memberOf({ properties }: ObjectExpression, name: Step): Node | undefined {
  const members = properties.filter((property) => property.type === 'ObjectProperty');
  return members.findLast(({ key }) => key.type === 'StringLiteral' && key.value === name)?.value;
}

function nested(path: Step[], value: unknown): unknown {
  return path.reduceRight((inner, step) => (step === END ? [inner] : { [step]: inner }), value);
}

/** The new child follows the others, and any comment after them, in the layout that they have. */
function withChild(text: string, container: Container, step: Step, value: unknown): string {
  const [open, close] = [container.start ?? 0, (container.end ?? 0) - 1];
  const last = (container.type === 'ObjectExpression' ? container.properties : container.elements).at(-1);
  const label = step === END ? '' : `${JSON.stringify(step)}: `;
  const lastEnd = last?.end ?? open + 1;
  if (last && !text.slice(open, last.start ?? 0).includes('\n'))
    return `${text.slice(0, lastEnd)}, ${label}${JSON.stringify(value)}${text.slice(lastEnd)}`;

  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const margin = lineBreak + (last ? indentAt(text, last.start ?? 0) : indentAt(text, open) + unit);
  const child = margin + label + JSON.stringify(value, null, unit).replaceAll('\n', margin);
  const comments = text.slice(lastEnd, close).trimEnd();
  const gap = text.slice(lastEnd + comments.length, close);
  const closing = gap.includes('\n') ? gap : lineBreak + indentAt(text, open);
  return `${text.slice(0, lastEnd)}${last ? ',' : ''}${comments}${child}${closing}${text.slice(close)}`;
}

function indentAt(text: string, index: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', index) + 1, index))?.[0] ?? '';
}
