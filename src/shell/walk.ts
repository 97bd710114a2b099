import { type Context, conditional, inSubshell, unproven } from './context.ts';
import { LIMITS } from './limits.ts';
import { withRedirects } from './redirects.ts';
import { type Node, walkChain, walkList, walkPipeline } from './sequences.ts';
import { readSimpleCommand, readTest } from './simple-command.ts';
import type { CompoundList, For, If, ParsedScript } from './syntax.ts';
import { Expander } from './words.ts';

/** A longer list is read once, with its variable unknown. */
const MAX_TURNS = 32;
/** Loops within loops are ordinary, so they are unrolled only while this much is left for the rest of the line. */
const RESERVED_STEPS = LIMITS.steps / 4;

/** Adds the commands of a part of a line to the reading. */
export function walk(node: ParsedScript | CompoundList | Node, context: Context): void {
  const { reading, scope } = context;
  if (context.depth > LIMITS.depth || --reading.steps < 0) {
    reading.pastLimit = true;
    return;
  }
  switch (node.type) {
    case 'Script':
    case 'CompoundList':
      if ('errors' in node && node.errors?.length) reading.analysed = false;
      walkList(node.commands, context, walk);
      break;
    case 'Command':
      readSimpleCommand(node, context);
      break;
    case 'AndOr':
      walkChain(node, context, walk);
      break;
    case 'Pipeline':
      walkPipeline(node, context, walk);
      break;
    case 'Redirected':
      walk(node.command, withRedirects(node.redirects, context, new Expander(context)));
      break;
    case 'Subshell':
      walk(node.body, inSubshell(context));
      break;
    case 'BraceGroup':
      walk(node.body, context);
      break;
    case 'Function':
      scope.functions = new Map(scope.functions).set(node.name.value, node.body);
      break;
    case 'If':
      walkIf(node, context);
      break;
    case 'For':
      walkFor(node, context);
      break;
    case 'While':
      walk(node.clause, unproven(context));
      walk(node.body, conditional(context));
      break;
    case 'Case':
      new Expander(context).text(node.word);
      for (const { body } of node.items) walk(body, conditional(context));
      break;
    case 'TestCommand':
    case 'ArithmeticCommand':
      readTest(node, context);
      break;
    default:
      walk(node.body, conditional(context));
  }
}

function walkIf(node: If, context: Context): void {
  walk(node.clause, unproven(context));
  const branches = [node.then, ...node.elif.flatMap((elif) => [elif.clause, elif.then]), node.else];
  for (const branch of branches) if (branch) walk(branch, conditional(context));
}

function walkFor({ name, wordlist = [], body }: For, context: Context): void {
  const expander = new Expander(context);
  const items = wordlist.flatMap((word) => expander.fields(word));
  const { variables } = context.scope;
  const walkAnyTurn = () => {
    variables.delete(name.value);
    walk(body, conditional(context));
  };
  if (items.length === 0 || items.length > MAX_TURNS || items.some((item) => /^[$`]/.test(item))) {
    walkAnyTurn();
    return;
  }
  for (const item of items) {
    if (context.reading.steps < RESERVED_STEPS) {
      context.reading.analysed = false;
      walkAnyTurn();
      return;
    }
    variables.set(name.value, item);
    const turn = unproven(context);
    turn.provenBySuccess = context.provenBySuccess && context.scope.errexit;
    walk(body, turn);
  }
}
