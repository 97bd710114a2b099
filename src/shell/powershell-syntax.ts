// As much of PowerShell's grammar as shows which words are commands: statements, pipelines and brackets.
import { LIMITS } from './limits.ts';
import { matchAt, readWord, type Word } from './powershell-words.ts';

export type Element =
  | Word
  /** `(…)`, `$(…)` and `@(…)` are values, `{…}` is a block, and `@{…}` is a table. */
  | { type: 'value' | 'block' | 'table'; body: Statement[] }
  | { type: 'redirect' | 'call'; operator: string };

export interface Pipeline {
  /** What stands before it in its statement. */
  operator: '&&' | '||' | null;
  /** The variable that takes its output, as written. */
  assigns?: string;
  stages: Element[][];
}

export type Statement = Pipeline[];

const SKIPPED = /[^\S\n]+|`\n|#[^\n]*|<#[\s\S]*?(?:#>|$)/y;
const OPERATOR = /&&|\|\||[$@]\(|@\{|[1-6*]?>(?:&[12]|>)?|[|;\n&(){}]/y;
const ASSIGNMENT = /\$([\w:]{1,200})[ \t]{0,200}(\+?)=/y;
const BRACKETS = new Map<string, 'value' | 'block' | 'table'>([
  ['(', 'value'],
  ['$(', 'value'],
  ['@(', 'value'],
  ['{', 'block'],
  ['@{', 'table'],
]);
const MAX_TOKENS = 20 * LIMITS.steps;

/** One list of statements, as it is filled. */
class Level {
  readonly body: Statement[] = [];
  stage: Element[] = [];
  pipeline: Pipeline = { operator: null, stages: [this.stage] };
  #statement: Statement = [];

  pipe(): void {
    this.stage = [];
    this.pipeline.stages.push(this.stage);
  }

  /** A line that ends in an operator goes on in the next. */
  end(operator: Pipeline['operator']): void {
    if (this.stage.length === 0) return;
    if (this.#statement.length === 0) this.body.push(this.#statement);
    this.#statement.push(this.pipeline);
    if (!operator) this.#statement = [];
    this.stage = [];
    this.pipeline = { operator, stages: [this.stage] };
  }
}

/** What lies past a limit is left out. */
export function parsePowerShell(source: string): { statements: Statement[]; whole: boolean } {
  const line = source.replaceAll('\r\n', '\n');
  const top = new Level();
  const open = [top];
  let at = 0;
  for (let tokens = 0; at < line.length && tokens < MAX_TOKENS && open.length <= LIMITS.depth; tokens++) {
    at = readToken(line, at, open);
  }
  for (const level of open) level.end(null);
  return { statements: top.body, whole: at >= line.length };
}

/** Returns where the next token starts. */
function readToken(line: string, at: number, open: Level[]): number {
  const level = open.at(-1);
  const skipped = matchAt(SKIPPED, line, at)?.[0];
  if (skipped || !level) return at + (skipped?.length ?? 1);
  const assignment = level.stage.length === 0 ? matchAt(ASSIGNMENT, line, at) : null;
  if (assignment) {
    level.pipeline.assigns = assignment[1];
    // What is appended to is not known.
    if (assignment[2]) level.stage.push({ type: 'value', body: [] });
    return at + assignment[0].length;
  }
  const operator = matchAt(OPERATOR, line, at)?.[0];
  if (operator) {
    apply(operator, level, open);
    return at + operator.length;
  }
  const { word, end } = readWord(line, at);
  level.stage.push(word);
  return Math.max(end, at + 1);
}

function apply(operator: string, level: Level, open: Level[]): void {
  const type = BRACKETS.get(operator);
  if (type) {
    const inner = new Level();
    level.stage.push({ type, body: inner.body });
    open.push(inner);
  } else if (operator === ')' || operator === '}') {
    level.end(null);
    if (open.length > 1) open.pop();
  } else if (operator === '|') level.pipe();
  else if (operator.includes('>')) level.stage.push({ type: 'redirect', operator });
  else if (operator === '&' && level.stage.length === 0) level.stage.push({ type: 'call', operator });
  else level.end(operator === '&&' || operator === '||' ? operator : null);
}
