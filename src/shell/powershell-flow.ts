// The statements with which PowerShell does what `&&` and `|| exit` do.
import type { Element, Statement } from './powershell-syntax.ts';

const KEYWORD = /^(?:if|elseif|else|foreach|for|while|do|switch|try|catch|finally|trap|function|filter|param|throw)$/i;
const SUCCEEDED = /^(?:\$\?|\$lastexitcode -eq 0|(?:-not |! ?)\$lastexitcode)$/i;
const FAILED = /^(?:(?:-not |! ?)\$\?|\$lastexitcode(?: -(?:ne|gt) 0)?)$/i;
const STOPS = /^(?:throw\b|exit (?:[1-9]|\$lastexitcode$))/i;

function elementsOf(statement: Statement | undefined): Element[] {
  return statement?.[0]?.stages[0] ?? [];
}

function textOf(statement: Statement | undefined): string {
  return elementsOf(statement)
    .map((element) => (element.type === 'word' ? element.text : element.type))
    .join(' ');
}

/** The keyword that a statement begins with, in lower case. */
export function keywordOf([first]: readonly Element[]): string | undefined {
  return first?.type === 'word' && !first.quoted && KEYWORD.test(first.text) ? first.text.toLowerCase() : undefined;
}

/** The block of an `if` whose condition is as given. */
function blockIf(condition: RegExp, elements: readonly Element[]): Statement[] | undefined {
  const [, test, block] = elements;
  if (keywordOf(elements) !== 'if' || test?.type !== 'value' || block?.type !== 'block') return undefined;
  return condition.test(textOf(test.body[0])) ? block.body : undefined;
}

/** The block of `if ($LASTEXITCODE -eq 0) { … }`. */
export function blockOnSuccess(elements: readonly Element[]): Statement[] | undefined {
  return blockIf(SUCCEEDED, elements);
}

/** `if ($LASTEXITCODE -ne 0) { exit 1 }` */
export function stopsOnFailure(statement: Statement | undefined): boolean {
  return STOPS.test(textOf(blockIf(FAILED, elementsOf(statement))?.at(-1)));
}

/** `exit $LASTEXITCODE` */
export function passesOnExitCode(statement: Statement | undefined): boolean {
  return /^exit \$lastexitcode$/i.test(textOf(statement));
}
