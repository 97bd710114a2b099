import { parseLine } from '../../shell/parse-line.ts';
import { launchesOf } from './commands/classify.ts';
import type { Launch } from './commands/launch.ts';
import { allMatches } from './output/format.ts';

/** The echoed lines of one session, parsed: its tasks echo the same few again and again. */
export type Echoes = Map<string, Launch[]>;

/** npm and pnpm print `> command`; bun, yarn and mise `$ command`; Task puts the task's name first. */
const ECHO = /^(?:[>$]|task: \[\S+\]) (?!\S+@|Task )(.+)$/gm;
/** make and just print each line of a recipe bare, so only the start of a well-known command marks one. */
const RECIPE =
  /^(?:(?:go|cargo|npx|npm|pnpm|uv|poetry|python3?|golangci-lint|ruff) [a-z-]|(?:pytest|mypy|flake8|eslint|tsc) ).*$/gm;
const PRINTS_RECIPES = /^(?:g?make|just)$/;
const MOST_ECHOES = 30;

/** What the task runners of a call say that they ran. */
export function echoedLaunches(text: string, hosts: Launch[], echoes: Echoes): Launch[] {
  const mayEcho = text.includes('> ') || text.includes('$ ') || text.includes('task: [');
  let lines = mayEcho ? allMatches(ECHO, text).map((match) => match[1] ?? '') : [];
  if (hosts.some(({ command }) => PRINTS_RECIPES.test(command.program))) lines = lines.concat(text.match(RECIPE) ?? []);
  if (lines.length === 0) return [];
  let steps: Launch[] = [];
  for (const line of [...new Set(lines)].slice(0, MOST_ECHOES)) {
    const launches = echoes.get(line) ?? launchesOf(parseLine(line).commands);
    echoes.set(line, launches);
    steps = steps.concat(launches);
  }
  return steps;
}
