import type { CallExpression, Node, Program } from '@babel/types';
import type { Substance } from '../analysis.ts';
import { idleBodyOf } from './bodies.ts';
import { isFunction } from './functions.ts';
import { bare, lineOf, nameOf } from './syntax.ts';

const SUITE = /^(?:x?describe|suite|context|test\.describe)(?:\.\w+)*$/;
const TEST = /^(?:x?it|x?test|specify|Deno\.test)(?:\.(?:todo|skip|only|concurrent|fixme|serial))*$/;
const SET_UP = /(?:^|\.)(?:before|after)(?:Each|All)?$|^(?:vi|jest)\.|^require$/;

/** A stub where there are tests and not one has anything to run. */
export function pendingTestsIn(program: Program): Substance {
  const calls = callsIn(program.body);
  const pending: number[] = [];
  for (const call of calls) {
    const name = nameOf(call);
    if (SUITE.test(name) && !name.endsWith('.todo')) for (const inner of callsIn(bodyOf(call))) calls.push(inner);
    else if (call && (SUITE.test(name) || (TEST.test(name) && isPending(call)))) pending.push(lineOf(call));
    else if (!SET_UP.test(name)) return { is: 'real' };
  }
  if (pending.length === 0) return { is: 'real' };
  const line = pending.reduce((least, one) => Math.min(least, one));
  return { is: 'stub', line, sign: 'has only tests that are still to be written' };
}

/** Null stands for a statement, such as a loop, that may declare tests in some other way. */
function callsIn(statements: Node[]): (CallExpression | null)[] {
  return statements
    .filter(({ type }) => !type.endsWith('Declaration'))
    .map((statement) => bare(statement.type === 'ExpressionStatement' ? statement.expression : statement))
    .map((value) => (value.type === 'CallExpression' ? value : null));
}

function callbackOf(call: CallExpression) {
  return call.arguments.find((argument) => isFunction(argument));
}

function bodyOf(call: CallExpression | null): Node[] {
  const body = call && callbackOf(call)?.body;
  if (!body) return [];
  return body.type === 'BlockStatement' ? body.body : [body];
}

function isPending(call: CallExpression): boolean {
  const callback = callbackOf(call);
  if (!callback) return call.arguments.every(({ type }) => type === 'StringLiteral' || type === 'TemplateLiteral');
  const idle = idleBodyOf(callback)?.does;
  return idle === 'nothing' || idle === 'throw' || callsIn(bodyOf(call)).every(assertsConstant);
}

/** Such as `expect(true).toBe(true)`. */
function assertsConstant(call: CallExpression | null): boolean {
  if (!call || !/^(?:expect|assert)\b/.test(nameOf(call))) return false;
  const subject = call.callee.type === 'MemberExpression' ? call.callee.object : call.callee;
  if (subject.type !== 'CallExpression' && subject.type !== 'Identifier') return false;
  const values = subject.type === 'CallExpression' ? [...subject.arguments, ...call.arguments] : call.arguments;
  return values.every(({ type }) => type === 'BooleanLiteral' || type === 'NumericLiteral');
}
