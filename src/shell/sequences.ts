// Lists, `&&` and `||` chains and pipelines: what each part waits for, and what the line's exit code proves of it.
import type { Command } from './command.ts';
import { CONDITIONAL, type Context, NO_PROOF, subshell } from './context.ts';
import { LIMITS } from './limits.ts';
import { isSteady, printedBy } from './printed.ts';
import type { AndOr, Pipeline, PipelineNode, Statement } from './syntax.ts';

type Node = PipelineNode | AndOr;
export type Walk = (node: Node, context: Context) => void;

export function walkList(statements: readonly Statement[], outer: Context, walk: Walk): void {
  const { scope, reading } = outer;
  const lastFallible = statements.findLastIndex(({ command }) => canFail(command));
  let context = outer;
  for (const [index, { command: node, background }] of statements.entries()) {
    if (scope.exited === 'yes' || reading.steps < 0) return;
    const start = reading.commands.length;
    const { exited } = scope;
    const stops = scope.errexit && node.type !== 'AndOr' && !background;
    if (background) walk(node, { ...context, ...NO_PROOF, scope: subshell(scope) });
    else if (index === statements.length - 1) walk(node, context);
    else walk(node, midList(node, context, stops, index === lastFallible));
    if (isFormality(node)) scope.exited = exited;
    context = contextAfter(context, stops && canFail(node), start);
  }
}

/** Before the end of a list, a command decides the exit code only if its failure stops the list. */
function midList(node: Node, context: Context, stops: boolean, lastFallible: boolean): Context {
  return {
    ...context,
    provenBySuccess: context.provenBySuccess && (stops || endsInExit(node)),
    provenByFailure: context.provenByFailure && stops && lastFallible,
  };
}

/** `cd web || exit` all but never exits. */
function isFormality(node: Node): boolean {
  return node.type === 'AndOr' && endsInExit(node) && !node.commands.slice(0, -1).some(canFail);
}

function contextAfter(context: Context, stopsOnFailure: boolean, start: number): Context {
  if (context.scope.exited === 'maybe') return { ...context, ...CONDITIONAL };
  if (context.scope.exited === 'on_failure') return { ...waitingFor(null, context), provenByFailure: false };
  return stopsOnFailure ? { ...waitingFor(decider(context, start), context), provenByFailure: false } : context;
}

export function walkChain(chain: AndOr, outer: Context, walk: Walk): void {
  const { commands: nodes, operators } = chain;
  const provenFrom = firstProvenBySuccess(chain);
  const fallible = nodes.filter(canFail);
  // After `a || b` a failure is that of `b`; among `&&` it is known only where just one part can fail.
  const suspects = operators.includes('||') ? [operators.at(-1) === '||' ? nodes.at(-1) : undefined] : fallible;
  let context = outer;
  for (const [index, node] of nodes.entries()) {
    if (outer.reading.steps < 0) return;
    const start = outer.reading.commands.length;
    const provenBySuccess = outer.provenBySuccess && index >= provenFrom && operators[index - 1] !== '||';
    walk(node, {
      ...context,
      provenBySuccess,
      provenByFailure: outer.provenByFailure && suspects.every((other) => other === node),
      reachedBySuccess: index === 0 ? outer.reachedBySuccess : provenBySuccess,
    });
    context = chainContext(operators[index - 1], operators[index], { outer, context, start });
  }
}

/** Success proves only what follows the last alternative, unless that alternative is a failing `exit`. */
function firstProvenBySuccess(chain: AndOr): number {
  const lastOr = (endsInExit(chain) ? chain.operators.slice(0, -1) : chain.operators).lastIndexOf('||');
  return lastOr < 0 ? 0 : lastOr + 2;
}

function chainContext(
  before: string | undefined,
  after: string | undefined,
  { outer, context, start }: { outer: Context; context: Context; start: number },
): Context {
  if (after === '||') return { ...outer, ...CONDITIONAL };
  if (before === '||') return waitingFor(null, outer);
  // A bare assignment cannot fail.
  return outer.reading.commands.length === start ? context : waitingFor(decider(outer, start), context);
}

export function walkPipeline(pipeline: Pipeline, outer: Context, walk: Walk): void {
  const { reading } = outer;
  if (pipeline.commands.length > LIMITS.stages) {
    reading.analysed = false;
    return;
  }
  const upstream: Command[] = [];
  let { stdin, source } = outer;
  for (const node of pipeline.commands) {
    if (reading.steps < 0) return;
    const start = reading.commands.length;
    walk(node, { ...outer, ...stageOf(node, pipeline, outer), stdin, source });
    const stage = reading.commands.slice(start).filter(({ captured }) => captured === outer.captured);
    for (const earlier of upstream) earlier.pipedTo.push(...stage);
    upstream.push(...stage);
    source = stage.at(-1) ?? null;
    stdin = source && stage.length === 1 ? printedBy(source) : null;
  }
}

function stageOf(node: Node, { commands: nodes, prefixes }: Pipeline, outer: Context): Partial<Context> {
  const { scope } = outer;
  const last = node === nodes.at(-1);
  const decides = (last || scope.pipefail) && !prefixes.some(({ type }) => type === 'Negation');
  const onlyCause = !scope.pipefail || nodes.every((other) => other === node || !canFail(other));
  return {
    scope: nodes.length > 1 ? subshell(scope) : scope,
    redirects: last ? outer.redirects : [],
    provenBySuccess: outer.provenBySuccess && decides,
    provenByFailure: outer.provenByFailure && decides && onlyCause,
  };
}

function waitingFor(after: Command | null, context: Context): Context {
  return context.runs === 'conditionally' ? context : { ...context, runs: 'after_success', after };
}

/** The command whose exit code is that of everything read since `start`. */
function decider({ reading, scope }: Context, start: number): Command | null {
  const last = reading.commands.at(-1);
  if (!last || reading.commands.length === start || last.runs === 'conditionally') return null;
  return scope.pipefail && reading.commands.at(-2)?.pipedTo.includes(last) ? null : last;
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
