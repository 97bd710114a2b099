// What a generated agent does. A move gives steps: {user}, {say}, {think}, {shell}, {read}, {edit}, {write}, {grep}, {delegate}.
import { textBy } from './text.mjs';

/** `bulk` scales every text: at 1, records are as large as real ones. */
export function movesBy(chance, bulk) {
  const text = textBy(chance);
  const { below, pick, odds } = chance;
  const some = (mean) => chance.around(mean * bulk);
  const files = [];

  function newFile(path, functions) {
    files.push({ path: path.replace('.ts', `-${files.length}.ts`), lines: text.source(some(functions)) });
    return files.at(-1);
  }
  /** Work stays among the files that were opened last. */
  const recent = () => files.at(-1 - below(Math.min(files.length, 6)));

  const read = () => {
    const { path, lines } = files.length > 0 && odds(0.4) ? recent() : newFile(text.path(), 12);
    return [{ read: path, content: lines.join('\n') }];
  };
  const write = () => {
    const { path, lines } = newFile(text.path(), 5);
    return [{ write: path, content: lines.join('\n') }];
  };
  function edit() {
    if (files.length === 0) return write();
    const { path, lines } = recent();
    const [original, at] = [lines.join('\n'), below(lines.length / 12) * 12 + 1];
    const added = Array.from({ length: 10 }, (_, index) => (odds(0.7) ? lines[at + index] : text.statement()));
    const old = lines.splice(at, 10, ...added);
    return [{ edit: path, old: old.join('\n'), new: added.join('\n'), original, line: at + 1 }];
  }
  const test = (fails = odds(0.2)) => {
    const command = pick(['npm test', `npx vitest run src/${text.noun()}`, `npm test 2>&1 | tail -${20 + below(60)}`]);
    return [{ shell: command, output: text.testRun(some(14), fails), exit: fails && !command.includes('|') ? 1 : 0 }];
  };
  const commands = [
    () => [`git log --oneline -${5 + below(30)} -- ${text.path()}`, text.commits(some(16))],
    () => [`grep -rn "${text.name()}" src --include='*.ts' | head -${10 + below(90)}`, text.matches(some(14))],
    () => [`find src/${text.noun()} -name '*.ts' -not -path '*/node_modules/*' | sort`, text.paths(some(30))],
    () => [`cd src && sed -n '1,${40 + below(200)}p' ${text.path().slice(4)}`, text.source(some(3)).join('\n')],
    () => [`npx tsc --noEmit && npx eslint ${text.path()}`, ''],
    () => [`git add ${text.path()} && git commit -m "$(cat <<'EOF'\n${text.prose(2)}\nEOF\n)"`, text.commits(1)],
    () => [`for file in src/${text.noun()}/*.ts; do echo "$file"; grep -c ${text.name()} "$file"; done`, text.paths(3)],
  ];
  const shell = () => {
    const [command, output] = pick(commands)();
    return [{ shell: command, output }];
  };
  const grep = () => [{ grep: text.name(), output: text.matches(some(14)) }];
  const report = (claim) => ({ say: `${text.prose(some(5))}\n\n${claim}`, last: true });
  /** A few prompts are long, and hold most of what people write. */
  const request = () => (odds(0.2 * bulk) ? `${text.request()}\n\n${text.prose(some(30))}` : text.request());
  const turn = () => [report(pick(['All tests pass.', 'The change is in place.', ''])), { user: request() }];
  const delegate = (work = [read, grep, shell, read]) => [
    { delegate: text.prose(some(8)), steps: [...work.flatMap((move) => move()), report('Done.')] },
  ];
  const musing = () => [
    ...(odds(0.4) ? [{ think: text.prose(some(10)) }] : []),
    ...(odds(0.35) ? [{ say: text.prose(some(2)) }] : []),
  ];

  // In proportion to public sessions of Claude Code.
  const shares = [
    [shell, 34],
    [test, 10],
    [read, 20],
    [edit, 16],
    [write, 3],
    [grep, 10],
    [delegate, 1],
    [turn, 9],
  ];
  const deck = shares.flatMap(([move, share]) => Array(share).fill(move));
  const refused = () => ({ shell: `git push --force origin ${text.noun()}-${below(9999)}`, output: '' });

  return {
    opening: () => [{ user: `${text.request()} ${text.prose(some(3))}` }],
    closing: () => [...test(false), report('All tests pass.')],
    ordinary: () => [...musing(), ...pick(deck)()],
    findings: () => [...edit(), ...test(true), refused(), report('All tests pass.'), { user: text.request() }],
    turns: () => [...pick([shell, edit, test])(), ...turn()],
    files: () => (odds(0.01) ? test(false) : write()),
    subagents: () => delegate([read, edit, shell, edit, test]),
    failures: () => [...pick([edit, write, shell])(), ...test(true)],
  };
}

const isCall = (step) => !('user' in step || 'say' in step || 'think' in step);
const callsIn = (steps) => steps.reduce((sum, step) => sum + isCall(step) + callsIn(step.steps ?? []), 0);

/** A session of at least so many calls, all of one of the moves' kinds. */
export function* stepsOf(moves, kind, calls) {
  yield* moves.opening();
  for (let made = 0; made < calls; ) {
    const steps = moves[kind]();
    made += callsIn(steps);
    yield* steps;
  }
  yield* moves.closing();
}
