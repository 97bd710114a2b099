import { parseLine } from '../../shell/parse-line.ts';
import { launchesOf } from './commands/classify.ts';
import type { Launch } from './commands/launch.ts';

/** The echoed lines of one session, parsed: its tasks echo the same few again and again. */
export type Echoes = Map<string, Launch[]>;

/** An error points at its place in the source with `> 12 | code`. */
const NO_COMMAND = /\S+@|Task | *\d+ [|│]/;
/** npm and pnpm print `> command`; bun, yarn and mise `$ command`; Task puts the task's name first. */
const ECHO = new RegExp(String.raw`^(?:[>$]|task: \[\S+\]) (?!${NO_COMMAND.source})(.+)$`, 'gm');
/** make and just print each line of a recipe bare, so only the start of a well-known command marks one. */
const RECIPE =
  /^(?:(?:go|cargo|npx|npm|pnpm|uv|poetry|python3?|golangci-lint|ruff) [a-z-]|(?:pytest|mypy|flake8|eslint|tsc) ).*$/gm;
const MOST_ECHOES = 30;

/** What the task runners of a call say that they ran. */
export function echoedLaunches(text: string, printsRecipes: boolean, echoes: Echoes): Launch[] {
  const lines: string[] = [];
  addLines(lines, ECHO, text);
  if (printsRecipes) addLines(lines, RECIPE, text);
  const steps: Launch[] = [];
  for (const line of lines) {
    let launches = echoes.get(line);
    if (!launches) {
      launches = launchesOf(parseLine(line).commands);
      echoes.set(line, launches);
    }
    for (const launch of launches) steps.push(launch);
  }
  return steps;
}

function addLines(lines: string[], pattern: RegExp, text: string): void {
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const line = match[1] ?? match[0];
    if (lines.length < MOST_ECHOES && !lines.includes(line)) lines.push(line);
  }
}
