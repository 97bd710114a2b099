// A build of many stages can fail in a plugin, a check or its packaging, and leave the compiler content.
import { anyOf } from '../../../input/any-of.ts';
import { anyLine, lineMatching } from './format.ts';

/** All that stands before the name of the goal that failed in Maven, or of the task in Gradle. */
const FAILED = anyOf([/Failed to execute goal \S+:/, /Execution failed for task '\S*:/, /> Task \S*:(?=\S+ FAILED$)/]);

/** How the names of the goals and tasks that lint start. Some end in `Test`, for the sources that they read. */
export const LINT_STAGE = /(?:lint|detekt|checkstyle|spotbugs|pmd|ktlint|spotless)/.source;

const stageNamed = (name: RegExp) => new RegExp(`(?:${FAILED.source})${name.source}[ ']`);

const COMPILER_FAILED = anyLine(
  stageNamed(/(?:(?:test-?)?[cC]ompile|kapt|ksp)[\w-]*/),
  /.*: error (?:CS|FS|BC)\d+/, // .NET
  /Command \w*Compile\w* failed/, // Xcode
  /Failed to compile\.$/, // Next.js
);
const STAGE_FAILED = anyLine(stageNamed(/[\w-]+/));
const TEST_STAGE_FAILED = anyLine(
  stageNamed(new RegExp(String.raw`(?!${LINT_STAGE}|jacoco)(?:verify|(?=[\w-]*[tT]est)[\w-]+)`)),
);
const OTHER_STAGE_FAILED = anyLine(
  STAGE_FAILED,
  /.*: error (?:MSB3073|MSB302[17]|NU5\d{3}):/, // .NET: a build event, copying, packing
  /Command (?:CodeSign|PhaseScriptExecution) failed/, // Xcode
  /> Build error occurred/, // Next.js: prerendering
);

const COMPILER_ERROR = anyLine(
  /\S+\.\w+(?::\d+){1,2}: (?:fatal )?error\b/, // GCC, Clang, javac, Swift, Zig
  /\S+\.go:\d+:\d+: /,
  /error\[E\d+\]|e: \S+\.kt|✘ \[ERROR\]|SyntaxError: /, // Rust, Kotlin, esbuild, Babel
  /.*(?:\berror (?:TS|CS?)\d+|undefined reference to|COMPILATION ERROR)/,
);

/** Whether Maven or Gradle names the stage that failed, and it neither compiles the tests nor runs them. */
export const failedOutsideTests = (text: string): boolean => STAGE_FAILED.test(text) && !TEST_STAGE_FAILED.test(text);

/** For a build whose own words are not known: a script, make, Docker. */
export const compilerErrorIn = (text: string): string | null => lineMatching(COMPILER_ERROR, text);

/** The line that lays a build's failure on another stage, where none lays it on the compiler. */
export function otherStageIn(text: string): string | null {
  return COMPILER_FAILED.test(text) ? null : lineMatching(OTHER_STAGE_FAILED, text);
}
