// Lists, `&&` and `||` chains and pipelines: what each part waits for, and what the line's exit code proves of it.
import type { Command } from './command.ts';
import { CONDITIONAL, type Context, NO_PROOF, subshell } from './context.ts';
import { isSteady, printedBy } from './printed.ts';
import type { AndOr, Pipeline, PipelineNode, Statement } from './syntax.ts';

type Node = PipelineNode | AndOr;
export type Walk = (node: Node, context: Context) => void;

export function walkList(statements: readonly Statement[], outer: Context, walk: Walk): void {
  const { scope, reading } = outer;
  let context = outer;
  for (const [index, { command: node, background }] of statements.entries()) {
    if (scope.exited === 'yes' || reading.steps < 0) return;
    const start = reading.commands.length;
    const stops = scope.errexit && node.type !== 'AndOr';
    const last = index === statements.length - 1;
    if (background) walk(node, { ...context, ...NO_PROOF, scope: subshell(scope) });
    else if (last) walk(node, context);
    else {
      const provenBySuccess = context.provenBySuccess && (stops || endsInExit(node));
      walk(node, { ...context, provenBySuccess, provenByFailure: false });
    }
    context = contextAfter(context, stops && !background && canFail(node), start);
  }
}

function contextAfter(context: Context, stopsOnFailure: boolean, start: number): Context {
  if (context.scope.exited === 'maybe') return { ...context, ...CONDITIONAL };
  if (context.scope.exited === 'on_failure') return { ...waitingFor(null, context), provenByFailure: false };
  return stopsOnFailure ? { ...waitingFor(decider(context, start), context), provenByFailure: false } : context;
}

export function walkChain({ commands: nodes, operators }: AndOr, outer: Context, walk: Walk): void {
  const guarded = isFailingExit(nodes.at(-1)) && operators.at(-1) === '||';
  const lastOr = (guarded ? operators.slice(0, -1) : operators).lastIndexOf('||');
  const fallible = nodes.filter(canFail);
  let context = outer;
  for (const [index, node] of nodes.entries()) {
    if (outer.reading.steps < 0) return;
    const start = outer.reading.commands.length;
    const proven = lastOr < 0 ? operators[index - 1] !== '||' : index > lastOr + 1 && !guarded;
    const onlyCause = operators.includes('||')
      ? index === nodes.length - 1 && operators.at(-1) === '||'
      : fallible.every((other) => other === node);
    walk(node, {
      ...context,
      provenBySuccess: outer.provenBySuccess && proven,
      provenByFailure: outer.provenByFailure && onlyCause,
      reachedBySuccess: index === 0 ? outer.reachedBySuccess : outer.provenBySuccess && proven,
    });
    context = chainContext(operators[index - 1], operators[index], { outer, context, start });
  }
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

export function walkPipeline({ commands: nodes, prefixes }: Pipeline, outer: Context, walk: Walk): void {
  const { reading, scope } = outer;
  const negated = prefixes.some(({ type }) => type === 'Negation');
  const fallible = scope.pipefail ? nodes.filter(canFail) : [];
  const upstream: Command[] = [];
  let { stdin, source } = outer;
  for (const [index, node] of nodes.entries()) {
    if (reading.steps < 0) return;
    const start = reading.commands.length;
    const last = index === nodes.length - 1;
    const decides = !negated && (last || scope.pipefail);
    walk(node, {
      ...outer,
      scope: nodes.length > 1 ? subshell(scope) : scope,
      stdin,
      source,
      redirects: last ? outer.redirects : [],
      provenBySuccess: outer.provenBySuccess && decides,
      provenByFailure: outer.provenByFailure && decides && fallible.every((other) => other === node),
    });
    const stage = reading.commands.slice(start).filter(({ captured }) => captured === outer.captured);
    for (const command of stage) for (const earlier of upstream) earlier.pipedTo.push(command);
    upstream.push(...stage);
    source = stage.at(-1) ?? null;
    stdin = source && stage.length === 1 ? printedBy(source) : null;
  }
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
