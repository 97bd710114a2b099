import type { Command } from '../../../shell/command.ts';
import { type Operation, reading } from '../operation.ts';
import type { Programs } from './program.ts';

export const INLINE_SCRIPTS: Programs = { 'python python2 python3 py node bun tsx ruby': inlineScript };

const LITERAL = String.raw`r?(?:'[^'\n]{1,300}'|"[^"\n]{1,300}")`;
/** A path is followed only where it is spelled out, or held in a variable that was given one. */
const PATH = String.raw`(?:${LITERAL}|\w{1,60}(?= ?[,)]))`;
const AS_PATH = String.raw`(?:pathlib\.)?Path\(`;
const CALLS =
  'open|writeFileSync|writeFile|appendFileSync|readFileSync|unlinkSync|rmSync|os\\.remove|os\\.unlink|rmtree';
const METHODS = 'write_text|write_bytes|read_text|unlink';
const STEPS = [
  String.raw`(?<variable>\w{1,60}) ?= ?(?:${AS_PATH}(?<wrapped>${LITERAL})\)|(?<bare>${LITERAL}))?(?=(?<ends> ?(?:[;\n]|$))?)`,
  String.raw`(?<call>${CALLS})\((?<argument>${PATH})(?:, ?(?:mode=)?['"](?<mode>[rwax])[bt+]{0,2}['"])?`,
  String.raw`(?:${AS_PATH}(?<object>${PATH})\)|(?<name>\w{1,60}))\.(?<method>${METHODS})\(`,
];
/** Long strings come first, so that code quoted in them is passed over. */
const LONG_STRING = /'''[\s\S]*?(?:'''|$)|"""[\s\S]*?(?:"""|$)/;
const STEP = new RegExp(String.raw`${LONG_STRING.source}|\b(?:${STEPS.join('|')})`, 'g');
const TOUCHES_FILES = new RegExp(String.raw`(?:${CALLS}|${METHODS})\(`);

function inlineScript({ args, stdin }: Command): Operation[] {
  const flag = args.findIndex((arg) => /^(?:-[cep]|--eval)$/.test(arg));
  const fed = args[0] === '-' || args.every((arg) => arg.startsWith('-'));
  const script = flag >= 0 ? args[flag + 1] : fed && stdin;
  return script && TOUCHES_FILES.test(script) ? operationsIn(script) : [];
}

function operationsIn(script: string): Operation[] {
  const variables = new Map<string, string | undefined>();
  const pathOf = (word = '') =>
    /['"]$/.test(word) ? word.slice(word.startsWith('r') ? 2 : 1, -1) : variables.get(word);
  const operations: Operation[] = [];
  for (const { groups = {} } of script.matchAll(STEP)) {
    const { variable, wrapped, bare, ends, call, argument, mode, object, name, method } = groups;
    if (variable) variables.set(variable, ends === undefined ? undefined : pathOf(wrapped ?? bare));
    const path = pathOf(argument ?? object ?? name);
    if (path) operations.push(operationOf(call ?? method ?? '', mode, path));
  }
  return operations;
}

function operationOf(name: string, mode: string | undefined, path: string): Operation {
  if (/unlink|remove|^rm/.test(name)) return { kind: 'delete', path, recursive: name === 'rmtree' };
  if (mode === 'a' || name.startsWith('append')) return { kind: 'write', path, mode: 'append' };
  const writes = name.startsWith('write') || mode === 'w' || mode === 'x';
  return writes ? { kind: 'write', path, mode: 'write' } : reading(path);
}
