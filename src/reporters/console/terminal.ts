import { styleText } from 'node:util';
import { logSafe, oneLine } from '../log-text.ts';

type Style = 'red' | 'yellow' | 'green' | 'cyan' | 'dim' | 'bold';

const MARKS = {
  pass: ['green', '✔'],
  fail: ['red', '✖'],
  error: ['red', '✖'],
  skipped: ['dim', '–'],
  warning: ['yellow', '!'],
  info: ['cyan', 'i'],
} as const;
/** In less room than this, broken lines read worse than those that the terminal breaks. */
const LEAST_ROOM = 20;

export type Mark = keyof typeof MARKS;

export interface TerminalOptions {
  colour?: boolean;
  /** Lines are broken between words to fit. Without it they stay whole, for logs and for grep. */
  columns?: number;
}

/** Lays out lines. The text that it is given is untrusted, and is made safe here. */
export class Terminal {
  readonly #options: TerminalOptions;

  constructor(options: TerminalOptions) {
    this.#options = options;
  }

  paint(style: Style | undefined, text: string): string {
    return style && this.#options.colour ? styleText(style, text, { validateStream: false }) : text;
  }

  mark(mark: Mark): string {
    const [style, sign] = MARKS[mark];
    return this.paint(style, sign);
  }

  /** Further lines, such as a list of the folders that were searched, stay behind a bar so that none passes for ours. */
  marked(mark: Mark, text: string, style?: Style): string[] {
    const [first = '', ...further] = logSafe(text).split('\n');
    return [
      ...this.#hanging(`${this.mark(mark)} `, '  ', first, style),
      ...further.flatMap((line) => this.#hanging('  │ ', '  │ ', line, style)),
    ];
  }

  indented(text: string, style?: Style): string[] {
    return this.#hanging('  ', '  ', oneLine(text), style);
  }

  /** The label is padded to `width`. */
  labelled(label: string, width: number, text: string, style?: Style): string[] {
    return this.#hanging(this.label(label, width), ' '.repeat(width + 6), oneLine(text), style);
  }

  label(label: string, width: number): string {
    return `    ${this.paint('cyan', oneLine(label).padEnd(width))}  `;
  }

  /** A break can put `::` at the start of a line, so each line is made safe again. */
  #hanging(lead: string, indent: string, text: string, style?: Style): string[] {
    const room = (this.#options.columns ?? 0) - indent.length;
    const lines = room < LEAST_ROOM ? [text] : wrapped(text, room);
    return lines.map((line, index) => (index === 0 ? lead : indent) + this.paint(style, logSafe(line)));
  }
}

/** A path or address that is too long stays whole, so that it can be clicked. */
function wrapped(text: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < room) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
