// Lists, `&&` and `||` chains and pipelines: what each part waits for, and what the line's exit code proves of it.
import type { Command } from './command.ts';
import { type Context, conditional, copyOf, inSubshell, subshell, unproven } from './context.ts';
import { LIMITS } from './limits.ts';
import { isSteady, printedBy } from './printed.ts';
import type { AndOr, PipelineNode } from './syntax.ts';

export type Node = PipelineNode | AndOr;
type Chain = Extract<Node, { type: 'AndOr' }>;
type Pipeline = Extract<Node, { type: 'Pipeline' }>;
type Statement = { command: Node; background: boolean | undefined };
export type Walk = (node: Node, context: Context) => void;

export function walkList(statements: readonly Statement[], outer: Context, walk: Walk): void {
  const { scope, reading } = outer;
  const last = statements.length - 1;
  const lastFallible = last > 0 ? statements.findLastIndex(({ command }) => canFail(command)) : last;
  const context = copyOf(outer);
  context.depth++;
  for (let index = 0; index <= last && scope.exited !== 'yes' && reading.steps >= 0; index++) {
    const { command: node, background } = statements[index] as Statement;
    const start = reading.commands.length;
    const { exited } = scope;
    const stops = scope.errexit && node.type !== 'AndOr' && !background;
    if (background) walk(node, inSubshell(unproven(context)));
    else walk(node, index === last ? context : midList(node, context, stops, index === lastFallible));
    if (scope.exited !== exited && isFormality(node)) scope.exited = exited;
    settleAfter(context, stops && canFail(node), start);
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

/** What the rest of a list waits for, after a part that may have ended it. */
function settleAfter(context: Context, stopsOnFailure: boolean, start: number): void {
  const { exited } = context.scope;
  if (exited === 'maybe') Object.assign(context, conditional(context));
  else if (exited === 'on_failure' || stopsOnFailure) {
    waitFor(exited === 'on_failure' ? null : decider(context, start), context);
    context.provenByFailure = false;
  }
}

export function walkChain(chain: Chain, outer: Context, walk: Walk): void {
  const { commands: nodes, operators } = chain;
  const { reading, provenBySuccess } = outer;
  const provenFrom = firstProvenBySuccess(chain);
  const suspects = outer.provenByFailure ? suspectsOf(chain) : nodes;
  const context = copyOf(outer);
  let isAlternative = false;
  for (let index = 0; index < nodes.length && reading.steps >= 0; index++) {
    const node = nodes[index] as Node;
    const start = reading.commands.length;
    context.provenBySuccess = provenBySuccess && index >= provenFrom && !isAlternative;
    context.provenByFailure = isOnlySuspect(node, suspects);
    context.reachedBySuccess = index === 0 ? outer.reachedBySuccess : context.provenBySuccess;
    walk(node, context);
    if (index === operators.length) return;
    const precedesAlternative = operators[index] === '||';
    if (precedesAlternative || isAlternative) branch(context, precedesAlternative, outer);
    // A bare assignment cannot fail.
    else if (reading.commands.length > start) waitFor(decider(outer, start), context);
    isAlternative = precedesAlternative;
  }
}

/** Next to an alternative, a part waits for no one command. */
function branch(context: Context, isAlternative: boolean, outer: Context): void {
  context.runs = isAlternative || outer.runs === 'conditionally' ? 'conditionally' : 'after_success';
  context.after = null;
}

function isOnlySuspect(node: Node, suspects: readonly Node[]): boolean {
  return suspects.length === 0 || (suspects.length === 1 && suspects[0] === node);
}

/** What a failure may come from. After `a || b` that is `b`; among `&&` it is each part that can fail. */
function suspectsOf({ commands: nodes, operators }: Chain): readonly Node[] {
  if (!operators.includes('||')) return nodes.filter(canFail);
  return operators.at(-1) === '||' ? nodes.slice(-1) : nodes;
}

/** Success proves only what follows the last alternative, unless that alternative is a failing `exit`. */
function firstProvenBySuccess(chain: Chain): number {
  if (!chain.operators.includes('||')) return 0;
  const lastOr = (endsInExit(chain) ? chain.operators.slice(0, -1) : chain.operators).lastIndexOf('||');
  return lastOr < 0 ? 0 : lastOr + 2;
}

export function walkPipeline(pipeline: Pipeline, outer: Context, walk: Walk): void {
  const { commands: nodes } = pipeline;
  const { reading } = outer;
  const last = nodes.length - 1;
  if (last >= LIMITS.stages) {
    reading.pastLimit = true;
    return;
  }
  const upstream: Command[] = [];
  const context = copyOf(outer);
  for (let index = 0; index <= last && reading.steps >= 0; index++) {
    const node = nodes[index] as Node;
    const start = reading.commands.length;
    enterStage(context, node, index === last, pipeline, outer);
    walk(node, context);
    const count = pipe(upstream, reading.commands, start, outer.captured);
    if (index === last) return;
    const source = count > 0 ? (upstream[upstream.length - 1] as Command) : null;
    context.source = source;
    context.stdin = source && count === 1 ? printedBy(source) : null;
  }
}

function enterStage(context: Context, node: Node, isLast: boolean, pipeline: Pipeline, outer: Context): void {
  const { commands: nodes, prefixes } = pipeline;
  const { pipefail } = outer.scope;
  const decides = (isLast || pipefail) && (prefixes.length === 0 || !prefixes.some(isNegation));
  if (nodes.length > 1) context.scope = subshell(outer.scope);
  context.redirects = isLast ? outer.redirects : [];
  context.provenBySuccess = decides && outer.provenBySuccess;
  context.provenByFailure =
    decides && outer.provenByFailure && (!pipefail || isOnlySuspect(node, (nodes as Node[]).filter(canFail)));
}

const isNegation = ({ type }: { type: string }): boolean => type === 'Negation';

/** Joins a stage's commands, which begin at `start`, to those before them, and counts them. Substitutions stay out. */
function pipe(upstream: Command[], commands: Command[], start: number, captured: boolean): number {
  const earlier = upstream.length;
  for (let index = start; index < commands.length; index++) {
    const command = commands[index] as Command;
    if (command.captured !== captured) continue;
    for (let at = 0; at < earlier; at++) upstream[at]?.pipedTo.push(command);
    upstream.push(command);
  }
  return upstream.length - earlier;
}

function waitFor(after: Command | null, context: Context): void {
  if (context.runs === 'conditionally') return;
  context.runs = 'after_success';
  context.after = after;
}

/** The command whose exit code is that of everything read since `start`. */
function decider({ reading: { commands }, scope }: Context, start: number): Command | null {
  const last = commands.length > start ? commands[commands.length - 1] : undefined;
  if (!last || last.runs === 'conditionally') return null;
  return scope.pipefail && commands.at(-2)?.pipedTo.includes(last) ? null : last;
}

function canFail(node: Node): boolean {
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
