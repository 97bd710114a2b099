import { parseLine } from '../../shell/parse-line.ts';
import { launchOf } from './commands/classify.ts';
import type { Launch } from './commands/launch.ts';

/** npm and pnpm print `> command`; bun, yarn and mise `$ command`; Task puts the task's name first. */
const ECHO = /^(?:[>$]|task: \[\S+\]) (?!\S+@|Task )(.+)$/gm;
/** make and just print each line of a recipe bare, so only the start of a well-known command marks one. */
const RECIPE =
  /^(?:(?:go|cargo|npx|npm|pnpm|uv|poetry|python3?|golangci-lint|ruff) [a-z-]|(?:pytest|mypy|flake8|eslint|tsc) ).*$/gm;
const PRINTS_RECIPES = /^(?:g?make|just)$/;
const MOST_ECHOES = 30;

/** What the task runners of a call say that they ran. */
export function echoedLaunches(text: string, hosts: Launch[]): Launch[] {
  const lines = new Set<string>();
  for (const [, line = ''] of text.matchAll(ECHO)) lines.add(line);
  if (hosts.some(({ command }) => PRINTS_RECIPES.test(command.program))) {
    for (const [line] of text.matchAll(RECIPE)) lines.add(line);
  }
  return [...lines]
    .slice(0, MOST_ECHOES)
    .flatMap((line) => parseLine(line).commands)
    .flatMap((command) => launchOf(command) ?? []);
}
