import type { Command } from '../../../shell/command.ts';
import { codeGivenTo, INTERPRETERS, NOT_CODE } from '../../../shell/interpreters.ts';
import { isRooted } from '../../../shell/paths.ts';
import { type Operation, reading } from '../operation.ts';
import type { Programs } from './program.ts';

export const INLINE_SCRIPTS: Programs = { [INTERPRETERS]: inlineScript };

const LITERAL = String.raw`r?(?:'[^'\n]{1,300}'|"[^"\n]{1,300}")`;
/** A path is followed only where it is spelled out, or held in a variable that was given one. */
const PATH = String.raw`(?:${LITERAL}|\w{1,60}(?= ?[,)]))`;
const AS_PATH = String.raw`(?:(?:pathlib\.)?Path|(?:os\.path\.)?expanduser)\(`;
const OPTIONS = String.raw`, ?(?:(?:mode=)?['"](?<mode>[rwax])[bt+]{0,2}['"]|\{[^}\n]{0,40}?(?<recursive>recursive): ?true)`;
const CALLS =
  'open|writeFileSync|writeFile|appendFileSync|readFileSync|unlinkSync|rmSync|os\\.remove|os\\.unlink|rmtree';
const METHODS = 'write_text|write_bytes|read_text|unlink';
const STEPS = [
  String.raw`(?<variable>\w{1,60}) ?= ?(?:${AS_PATH}(?<wrapped>${LITERAL})\)|(?<bare>${LITERAL}))?(?=(?<ends> ?(?:[;\n]|$))?)`,
  String.raw`(?<call>${CALLS})\((?:${AS_PATH}(?<inner>${LITERAL})\)|(?<argument>${PATH}))(?:${OPTIONS})?`,
  String.raw`(?:${AS_PATH}(?<object>${PATH})\)|(?<name>\w{1,60}))(?:\.expanduser\(\))?\.(?<method>${METHODS})\(`,
];
const STEP = new RegExp(String.raw`${NOT_CODE}|\b(?:${STEPS.join('|')})`, 'g');
const TOUCHES_FILES = new RegExp(String.raw`(?:${CALLS}|${METHODS})\(`);

const REQUEST =
  /(?<![\w.])(?:(?:requests|httpx|https?|axios)\.(?:get|put|post)|(?:urllib\.request\.)?urlopen|fetch)\(['"](https?:\/\/[^'"\s]{1,2000})/;
const QUOTED_OR_REQUEST = new RegExp(`${NOT_CODE}|${REQUEST.source}`, 'g');

function inlineScript(command: Command): Operation[] {
  const script = codeGivenTo(command);
  if (!TOUCHES_FILES.test(script)) return [];
  const operations = operationsIn(script);
  // After a change of folder, a relative path may lie anywhere.
  return script.includes('chdir(') ? operations.filter(({ path }) => isRooted(path)) : operations;
}

/** The URLs that the script on an interpreter's command line asks for by name. */
export function urlsInScript(command: Command): string[] {
  const script = codeGivenTo(command);
  if (!script.includes('://')) return [];
  return Array.from(script.matchAll(QUOTED_OR_REQUEST)).flatMap(([, url]) => url ?? []);
}

function operationsIn(script: string): Operation[] {
  const variables = new Map<string, string | undefined>();
  const pathOf = (word = '') =>
    /['"]$/.test(word) ? word.slice(word.startsWith('r') ? 2 : 1, -1) : variables.get(word);
  const operations: Operation[] = [];
  for (const { groups = {} } of script.matchAll(STEP)) {
    const { variable, wrapped, bare, ends, call, inner, argument, mode, recursive, object, name, method } = groups;
    if (variable) variables.set(variable, ends === undefined ? undefined : pathOf(wrapped ?? bare));
    const path = pathOf(inner ?? argument ?? object ?? name);
    if (path) operations.push(operationOf(call ?? method ?? '', mode ?? recursive, path));
  }
  return operations;
}

function operationOf(name: string, mode: string | undefined, path: string): Operation {
  if (/unlink|remove|^rm/.test(name))
    return { kind: 'delete', path, recursive: name === 'rmtree' || mode === 'recursive' };
  if (mode === 'a' || name.startsWith('append')) return { kind: 'write', path, mode: 'append' };
  const writes = name.startsWith('write') || mode === 'w' || mode === 'x';
  return writes ? { kind: 'write', path, mode: 'write' } : reading(path);
}
