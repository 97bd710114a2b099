// A build of many stages can fail in a plugin, a check or its packaging, and leave the compiler content.
import { anyOf } from '../../../input/any-of.ts';
import { anyLine } from './format.ts';

/** All that stands before the name of the goal that failed in Maven, or of the task in Gradle. */
const FAILED = anyOf([/Failed to execute goal \S+:/, /Execution failed for task '\S*:/, /> Task \S*:(?=\S+ FAILED$)/]);

const stageNamed = (name: RegExp) => new RegExp(`(?:${FAILED.source})${name.source}[ ']`);

const COMPILER_FAILED = anyLine(
  stageNamed(/(?:(?:test-?)?[cC]ompile|kapt|ksp)[\w-]*/),
  /.*: error (?:CS|FS|BC)\d+/, // .NET
  /Command \w*Compile\w* failed/, // Xcode
  /Failed to compile\.$/, // Next.js
);
const OTHER_STAGE_FAILED = anyLine(
  stageNamed(/[\w-]+/),
  /.*: error (?:MSB3073|MSB302[17]|NU5\d{3}):/, // .NET: a build event, copying, packing
  /Command (?:CodeSign|PhaseScriptExecution) failed/, // Xcode
  /> Build error occurred/, // Next.js: prerendering
);

/** The line that lays a build's failure on another stage, where none lays it on the compiler. */
export function otherStageIn(text: string): string | null {
  const at = text.search(OTHER_STAGE_FAILED);
  return at < 0 || COMPILER_FAILED.test(text) ? null : (text.slice(at).split('\n', 1)[0] ?? null);
}
