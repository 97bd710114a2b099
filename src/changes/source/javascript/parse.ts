import { createContext, Script } from 'node:vm';
import { type ParserOptions, type ParserPlugin, parse } from '@babel/parser';
import type { File } from '@babel/types';
import type { NotAnalysed } from '../analysis.ts';

/** Longer files are generated, and the parser reads only a few megabytes a second. */
const MAX_CHARACTERS = 1_000_000;
/** A few dozen nested `<T>(` would keep the parser backtracking for years. No real file comes near this. */
const MAX_MILLISECONDS = 3000;

/** Whether code is valid is the compiler's business, so whatever has a clear structure is accepted. */
const LENIENT: ParserOptions = {
  sourceType: 'unambiguous',
  errorRecovery: true,
  attachComment: false,
  createImportExpressions: true,
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
};
const PROPOSALS: ParserPlugin[] = [
  'decorators',
  'decoratorAutoAccessors',
  'deferredImportEvaluation',
  'deprecatedImportAssert',
  'exportDefaultFrom',
  'sourcePhaseImports',
];

export function parseSource(path: string, text: string): File | NotAnalysed {
  if (text.length > MAX_CHARACTERS) return { is: 'not_analysed', why: 'too_large' };
  const options = { ...LENIENT, plugins: [...dialectOf(path), ...PROPOSALS] };
  try {
    return withinTimeLimit(() => parse(text, options));
  } catch (error) {
    // Anything else is the time limit, or nesting too deep for the stack.
    return { is: 'not_analysed', why: error instanceof SyntaxError ? 'syntax' : 'too_large' };
  }
}

function dialectOf(path: string): ParserPlugin[] {
  if (/\.tsx$/i.test(path)) return ['typescript', 'jsx'];
  return /\.[cm]?ts$/i.test(path) ? ['typescript'] : ['flow', 'jsx'];
}

const callStep = new Script('step()');
const scope = createContext();

/** Only `vm` can interrupt synchronous code. What it runs is the parser, never the file. */
function withinTimeLimit(step: () => File): File {
  scope.step = step;
  return callStep.runInContext(scope, { timeout: MAX_MILLISECONDS });
}
