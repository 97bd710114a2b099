import { wordSet } from '../../language/word-set.ts';

/** Flags whose value chooses what runs. */
const SELECTORS =
  wordSet(`-k -m -t -g -run -skip --run-tests --grep --fgrep --filter --testNamePattern --testPathPattern
  --testPathPatterns --test-name-pattern --tests --test --package --spec --example --name --tag --shard --deselect --ignore
  --exclude --testPathIgnorePatterns --grep-invert -Dtest -pl -R -Path -Tag -FullNameFilter --testsuite --project --bin`);
/** Flags that choose what runs all by themselves. */
const NARROWERS = wordSet('--lf --last-failed --onlyChanged --changed --only-failures --lib --doc -short --staged');
/** Flags whose value may look like a path, and is not one to run. */
const SETTINGS =
  wordSet(`-c --config -p -o --output --outDir --outfile --rootdir --root --dir --cov --reporter -r --require
  --import --loader --test-reporter --env-file --manifest-path -coverprofile -coverpkg --junitxml --outputFile --ext
  --config-file --settings --cache-dir --test-dir --build -f -b --ignore-path --preload --timeout -timeout`);
const SWITCHES = wordSet('-- -v -vv -q -x -s --run --verbose --quiet --silent --release --noEmit --coverage --bail');

const EVERYTHING =
  /^(?:\.\/)?(?:\.|\.\.\.|\*|(?:tests?|specs?|__tests__|src)(?:\/(?:\.\.\.|\*[^/]*(?:\/\*[^/]*)?)?)?)?$/;
const PATH = /\/|::|\.[a-z]\w*$/i;

/** The files, packages and names among a runner's arguments. `selectors` are the flags that select for it alone. */
export function filtersOf(args: string[], selectors: string[] = []): string[] {
  const selects = (flag: string) => SELECTORS.has(flag) || selectors.includes(flag);
  const filters: string[] = [];
  args.forEach((arg, index) => {
    const equals = arg.indexOf('=');
    if (!arg.startsWith('-')) {
      if (isOperand(arg, args[index - 1], selects) && !EVERYTHING.test(arg)) filters.push(arg);
    } else if (equals > 0 && selects(arg.slice(0, equals))) filters.push(arg.slice(equals + 1));
    else if (NARROWERS.has(arg)) filters.push(arg);
  });
  return filters;
}

function isOperand(arg: string, before: string | undefined, selects: (flag: string) => boolean): boolean {
  if (!before?.startsWith('-') || before.includes('=') || SWITCHES.has(before) || selects(before)) return true;
  return !SETTINGS.has(before) && PATH.test(arg);
}
