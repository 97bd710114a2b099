import type { Command } from '../../../shell/command.ts';
import { fileNameOf } from '../../../shell/paths.ts';
import { wordSet } from '../../language/word-set.ts';
import { buildToolPurpose } from './build-tools.ts';
import { indirectPurpose, type Launch, launchFor, type Purpose } from './launch.ts';
import { isRunner, runnerPurpose, runsNothing } from './runners.ts';
import { isTaskRunner, kindOfName, taskPurpose, toxPurpose } from './tasks.ts';

/** Programs that run no checks, or none but those that the tables of runners list. */
const ORDINARY = wordSet(`: . [ [[ alias awk base64 basename bat break cat cd chmod chown clear cmp column comm command
  continue cp curl cut date declare df diff dirname du echo egrep env exit export false fd file find fold gh git glab grep
  gunzip gzip head hexdump hostname id jq kill killall less ln local ls lsof md5sum mkdir mktemp more mv nl od open paste
  patch pgrep pkill popd printenv printf ps pushd pwd read readlink realpath return rg rm rmdir rsync sed seq set shasum
  sha256sum sleep sort source stat strings tac tail tar tee test touch tr trap tree true type uname uniq unset unzip wait wc
  wget whereis which whoami xxd yq zip pip pip3 apt apt-get brew gofmt goimports prettier black isort rustfmt ruff biome
  psql mysql sqlite3 redis-cli dir findstr`);
const TOOLCHAINS = wordSet('go cargo dotnet uv bundle gem rustup swift mix dart flutter');
const TOOLCHAIN_CHORES = wordSet(
  'mod get fmt format list env doc version add remove install update sync lock pip tree clean restore',
);
const CMDLET =
  /^(?:get|set|select|where|foreach|sort|measure|format|out|write|new|remove|copy|move|test|join|push|pop)-/;
const INTERPRETER = /^(?:(?:ba|z)?sh|python[\d.]*|py|node|tsx|ruby|php|pwsh)$/;
const RUN_BINARIES = wordSet('pnpm yarn bun');
const RUN_SCRIPTS = wordSet('pixi pdm hatch rye pipenv poetry uv devbox');
const BUILDS_TARGETS = wordSet('ninja cmake docker');
const CHECK_TARGET = /^(?:--target=)?(?:tests?|check(?:-\w+)?|lint)$/;
const HOOK_RUNNERS = wordSet('pre-commit prek lefthook lint-staged');
/** A script is taken at its name only if that says nothing else: `test-login.sh` may be anything. */
const CHECK_SCRIPT = /^(?:run[-_]?)?(?:all[-_])?(?:tests?|lint|build|typecheck)(?:\.(?:sh|ps1|bash))?$/;
const TEST_FILE = /(?:^|\/)test_[^/]*$|[._-](?:test|spec)\.\w+$/;

const NEVER_RUN = new Set([...ORDINARY].filter((program) => program !== 'git' && !isRunner(program)));
const HOOK = indirectPurpose([], null, [], null);

/** What these commands start. Most can start no run. */
export function launchesOf(commands: Command[]): Launch[] {
  const launches: Launch[] = [];
  for (let at = 0; at < commands.length; at++) {
    const launch = launchOf(commands[at] as Command);
    if (launch) launches.push(launch);
  }
  return launches;
}

function launchOf(command: Command): Launch | null {
  const { executable, args } = command;
  if (NEVER_RUN.has(executable)) return executable === 'test' ? scriptNamedTest(command) : null;
  const program = command.program.toLowerCase();
  if (program === 'git') return triggersHooks(args) ? launchFor(command, 'hook', HOOK) : null;
  if (HOOK_RUNNERS.has(program)) return launchFor(command, 'hook', HOOK);
  const purpose = runsNothing(args) ? null : purposeOf(program, args, executable.includes('/'));
  return purpose && launchFor(command, purpose.runner ? 'direct' : 'task', purpose);
}

/** `pdm run test` is the project's script, and not the shell's `test`. */
function scriptNamedTest(command: Command): Launch | null {
  const purpose = RUN_SCRIPTS.has(command.wrappers.at(-1) ?? '') && taskPurpose('pdm', ['test', ...command.args]);
  return purpose ? launchFor(command, 'task', purpose) : null;
}

function triggersHooks(args: string[]): boolean {
  return (args[0] === 'commit' || args[0] === 'push') && !args.includes('--no-verify');
}

function purposeOf(program: string, args: string[], isPath: boolean): Purpose | null {
  const direct = runnerPurpose(program, args) ?? buildToolPurpose(program, args);
  if (direct) return buildsCheckTarget(direct, args) ? scriptPurpose(program, args) : direct;
  if (isPath && CHECK_SCRIPT.test(program)) return scriptPurpose(program, args);
  if (isTaskRunner(program)) return binaryOrTask(program, args);
  if (program === 'tox') return toxPurpose(args);
  if (ORDINARY.has(program) || CMDLET.test(program)) return null;
  if (TOOLCHAINS.has(program) && TOOLCHAIN_CHORES.has(args[0] ?? '')) return null;
  return INTERPRETER.test(program) ? interpreted(args) : scriptPurpose(program, args);
}

/** `ninja test` and `docker build --target lint` run whatever the project has put there. */
function buildsCheckTarget({ runner }: Purpose, args: string[]): boolean {
  return runner !== null && BUILDS_TARGETS.has(runner) && args.some((arg) => CHECK_TARGET.test(arg));
}

/** `pnpm vitest` and `yarn tsc` run the package's program where there is no such script. */
function binaryOrTask(program: string, args: string[]): Purpose | null {
  const task = taskPurpose(program, args);
  if (!task?.task || !RUN_BINARIES.has(program)) return task;
  const at = args.indexOf(task.task) + (task.task === 'exec' ? 1 : 0);
  return runnerPurpose(args[at] ?? '', args.slice(at + 1)) ?? task;
}

function interpreted(args: string[]): Purpose | null {
  const at = args.findIndex((arg) => !arg.startsWith('-'));
  const [script = '', ...rest] = args.slice(Math.max(at, 0));
  const name = fileNameOf(script);
  const isModule = args[at - 1] === '-m';
  if (name === 'tox') return toxPurpose(rest);
  if (isModule && ORDINARY.has(name)) return runnerPurpose(name, rest);
  return runnerPurpose(name, rest) ?? scriptPurpose(name, args);
}

function scriptPurpose(name: string, args: string[]): Purpose {
  const kind = CHECK_SCRIPT.test(name) ? kindOfName(name.replace(/^run/, '')) : null;
  const filters = args.filter((arg) => !arg.includes('\n') && TEST_FILE.test(arg));
  return indirectPurpose(kind ? [kind] : [], kind && name, filters, null);
}
