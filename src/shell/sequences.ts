// Lists, `&&` and `||` chains and pipelines: what each part waits for, and what the line's exit code proves of it.
import type { Command } from './command.ts';
import { type Context, conditional, copyOf, inSubshell, unproven } from './context.ts';
import { LIMITS } from './limits.ts';
import type { PlainNode } from './plain-line.ts';
import { isSteady, printedBy } from './printed.ts';
import type { AndOr, PipelineNode } from './syntax.ts';

export type Node = PipelineNode | AndOr | PlainNode;
type Chain = Extract<Node, { type: 'AndOr' }>;
type Pipeline = Extract<Node, { type: 'Pipeline' }>;
type Statement = { command: Node; background: boolean | undefined };
export type Walk = (node: Node, context: Context) => void;

export function walkList(statements: readonly Statement[], outer: Context, walk: Walk): void {
  const { scope, reading } = outer;
  const last = statements.at(-1);
  const lastFallible = statements.length > 1 ? statements.findLast(({ command }) => canFail(command)) : last;
  let context = outer;
  for (const statement of statements) {
    const { command: node, background } = statement;
    if (scope.exited === 'yes' || reading.steps < 0) return;
    const start = reading.commands.length;
    const { exited } = scope;
    const stops = scope.errexit && node.type !== 'AndOr' && !background;
    if (background) walk(node, inSubshell(unproven(context)));
    else if (statement === last) walk(node, context);
    else walk(node, midList(node, context, stops, statement === lastFallible));
    if (isFormality(node)) scope.exited = exited;
    context = contextAfter(context, stops && canFail(node), start);
  }
}

/** Before the end of a list, a command decides the exit code only if its failure stops the list. */
function midList(node: Node, outer: Context, stops: boolean, lastFallible: boolean): Context {
  const context = copyOf(outer);
  context.provenBySuccess &&= stops || endsInExit(node);
  context.provenByFailure &&= stops && lastFallible;
  return context;
}

/** `cd web || exit` all but never exits. */
function isFormality(node: Node): boolean {
  return node.type === 'AndOr' && endsInExit(node) && !node.commands.slice(0, -1).some(canFail);
}

function contextAfter(context: Context, stopsOnFailure: boolean, start: number): Context {
  const { exited } = context.scope;
  if (exited === 'maybe') return conditional(context);
  if (exited !== 'on_failure' && !stopsOnFailure) return context;
  const next = waitingFor(exited === 'on_failure' ? null : decider(context, start), context);
  next.provenByFailure = false;
  return next;
}

export function walkChain(chain: Chain, outer: Context, walk: Walk): void {
  const { commands: nodes, operators } = chain;
  const { reading } = outer;
  const provenFrom = firstProvenBySuccess(chain);
  const suspects = suspectsOf(chain);
  let context = copyOf(outer);
  let index = 0;
  for (const node of nodes) {
    if (reading.steps < 0) return;
    const start = reading.commands.length;
    const isAlternative = index > 0 && operators[index - 1] === '||';
    context.provenBySuccess = outer.provenBySuccess && index >= provenFrom && !isAlternative;
    context.provenByFailure = outer.provenByFailure && isOnlySuspect(node, suspects);
    context.reachedBySuccess = index === 0 ? outer.reachedBySuccess : context.provenBySuccess;
    walk(node, context);
    if (index < operators.length) context = nextInChain(operators[index], isAlternative, { outer, context, start });
    index++;
  }
}

function nextInChain(
  operator: string | undefined,
  afterAlternative: boolean,
  { outer, context, start }: { outer: Context; context: Context; start: number },
): Context {
  if (operator === '||') return conditional(outer);
  if (afterAlternative) return waitingFor(null, outer);
  // A bare assignment cannot fail.
  return outer.reading.commands.length === start ? context : waitingFor(decider(outer, start), context);
}

function isOnlySuspect(node: Node, suspects: readonly Node[]): boolean {
  return suspects.every((suspect) => suspect === node);
}

/** What a failure may come from. After `a || b` that is `b`; among `&&` it is each part that can fail. */
function suspectsOf({ commands: nodes, operators }: Chain): readonly Node[] {
  if (operators.at(-1) === '||') return nodes.slice(-1);
  return operators.includes('||') ? nodes : nodes.filter(canFail);
}

/** Success proves only what follows the last alternative, unless that alternative is a failing `exit`. */
function firstProvenBySuccess(chain: Chain): number {
  const lastOr = (endsInExit(chain) ? chain.operators.slice(0, -1) : chain.operators).lastIndexOf('||');
  return lastOr < 0 ? 0 : lastOr + 2;
}

export function walkPipeline(pipeline: Pipeline, outer: Context, walk: Walk): void {
  const { reading } = outer;
  if (pipeline.commands.length > LIMITS.stages) {
    reading.pastLimit = true;
    return;
  }
  const upstream: Command[] = [];
  let { stdin, source } = outer;
  for (const node of pipeline.commands) {
    if (reading.steps < 0) return;
    const start = reading.commands.length;
    const context = stageOf(node, pipeline, outer);
    context.stdin = stdin;
    context.source = source;
    walk(node, context);
    const stage = reading.commands.slice(start).filter(({ captured }) => captured === outer.captured);
    for (const earlier of upstream) earlier.pipedTo.push(...stage);
    if (node === pipeline.commands.at(-1)) return;
    upstream.push(...stage);
    source = stage.at(-1) ?? null;
    stdin = source && stage.length === 1 ? printedBy(source) : null;
  }
}

function stageOf(node: Node, { commands: nodes, prefixes }: Pipeline, outer: Context): Context {
  const { pipefail } = outer.scope;
  const last = node === nodes.at(-1);
  const decides = (last || pipefail) && !prefixes.some(({ type }) => type === 'Negation');
  const context = nodes.length > 1 ? inSubshell(outer) : copyOf(outer);
  if (!last) context.redirects = [];
  context.provenBySuccess &&= decides;
  context.provenByFailure &&= decides && (!pipefail || nodes.every((other) => other === node || !canFail(other)));
  return context;
}

function waitingFor(after: Command | null, outer: Context): Context {
  const context = copyOf(outer);
  if (context.runs === 'conditionally') return context;
  context.runs = 'after_success';
  context.after = after;
  return context;
}

/** The command whose exit code is that of everything read since `start`. */
function decider({ reading, scope }: Context, start: number): Command | null {
  const last = reading.commands.at(-1);
  if (!last || reading.commands.length === start || last.runs === 'conditionally') return null;
  return scope.pipefail && reading.commands.at(-2)?.pipedTo.includes(last) ? null : last;
}

function canFail(node: Node): boolean {
  if (node.type === 'Plain') return !isSteady(node.words[0] ?? '');
  return node.type !== 'Command' || (node.name !== undefined && !isSteady(node.name.value));
}

/** `command || exit 1` stops the line as `set -e` would. */
function endsInExit(node: Node): boolean {
  return node.type === 'AndOr' && node.operators.at(-1) === '||' && isFailingExit(node.commands.at(-1));
}

function isFailingExit(node: Node | undefined): boolean {
  if (node?.type === 'BraceGroup') return isFailingExit(node.body.commands.at(-1)?.command);
  return node?.type === 'Command' && node.name?.value === 'exit' && node.args[0]?.text !== '0';
}
