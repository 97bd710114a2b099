import { wordSet } from '../../language/word-set.ts';

/** Flags whose value chooses what runs. */
const SELECTORS =
  wordSet(`-k -m -t -g -run -skip --skip --run-tests --grep --fgrep --filter --testNamePattern --testPathPattern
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
  const filters: string[] = [];
  let flag: string | null = null;
  for (const arg of args) {
    const isFlag = arg.startsWith('-');
    const filter = isFlag ? filterIn(arg, selectors) : null;
    if (filter !== null) filters.push(filter);
    else if (!isFlag && isOperand(arg, flag, selectors) && !EVERYTHING.test(arg)) filters.push(arg);
    flag = isFlag ? arg : null;
  }
  return filters;
}

function filterIn(flag: string, selectors: string[]): string | null {
  const equals = flag.indexOf('=');
  if (equals < 0) return NARROWERS.has(flag) ? flag : null;
  return selects(flag.slice(0, equals), selectors) ? flag.slice(equals + 1) : null;
}

function selects(flag: string, selectors: string[]): boolean {
  return SELECTORS.has(flag) || selectors.includes(flag);
}

function isOperand(arg: string, flagBefore: string | null, selectors: string[]): boolean {
  if (!flagBefore || flagBefore.includes('=') || SWITCHES.has(flagBefore) || selects(flagBefore, selectors))
    return true;
  return !SETTINGS.has(flagBefore) && PATH.test(arg);
}
