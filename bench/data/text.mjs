// Made-up source, prose and program output. Words are drawn afresh each time, so a cache of texts would gain nothing.
const words = (list) => list.split(' ');
const NOUNS = words(
  'account address basket batch budget cart catalog channel coupon courier customer discount draft export filter ' +
    'invoice label ledger locale member notice order parcel payment price profile queue quota rate receipt refund ' +
    'region report route schedule shelf shipment stock supplier tariff tenant ticket total voucher wallet zone',
);
const VERBS = words('apply build check collect compute convert find format load merge parse read resolve round sort');
const QUALITIES = words('active cached current default empty expired first local missing nested pending shared stale');

export function textBy(chance) {
  const { below, pick, odds } = chance;
  const [noun, verb, quality] = [NOUNS, VERBS, QUALITIES].map((list) => () => pick(list));
  const capital = (word) => word[0].toUpperCase() + word.slice(1);
  const name = () => `${verb()}${capital(quality())}${capital(noun())}`;
  const path = () => `src/${noun()}/${verb()}-${noun()}.ts`;
  const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index));

  const statements = [
    () => `  const ${noun()}${below(90)} = await ${name()}(${noun()}, { ${quality()}: ${odds(0.5)} });`,
    () => `  if (${noun()}.${noun()}Count > ${below(500)}) return ${name()}(${noun()});`,
    () => `  ${noun()}s.push({ id: '${noun()}-${below(9999)}', ${noun()}: ${below(100)} });`,
    () => `  // The ${quality()} ${noun()} comes before its ${noun()}.`,
    () => `  ${noun()}.${noun()} = ${noun()}s.filter((each) => each.${quality()}).length;`,
  ];
  const sentences = [
    () => `The ${quality()} ${noun()} is read before \`${name()}\` has seen the ${noun()}.`,
    () => `Let me look at how we ${verb()} the ${noun()} in \`${path()}\`.`,
    () => `Each ${noun()} keeps its ${quality()} ${noun()}, so the ${noun()} does not need to ${verb()} it again.`,
    () =>
      `That would fail for a ${quality()} ${noun()}${odds(0.3) ? ' —' : ','} but only with ${below(40)} ${noun()}s.`,
    () => `Next I'll ${verb()} the ${noun()} and update the tests for \`${name()}\`.`,
  ];
  const requests = [
    () => `Please make \`${name()}\` handle a ${quality()} ${noun()}.`,
    () => `The ${noun()} page shows the wrong ${noun()} for ${below(90)} of our ${noun()}s. Can you fix it?`,
    () => `Yes, go ahead, and ${verb()} the ${quality()} ${noun()}s too.`,
    () => `Add a test for the ${quality()} ${noun()}, but don't change ${path()}.`,
  ];
  const statement = () => pick(statements)();
  const sourceLine = (index) => {
    if (index % 12 === 0) return `export async function ${name()}(${noun()}: ${capital(noun())}) {`;
    return index % 12 === 11 ? '}' : statement();
  };

  return {
    noun,
    name,
    path,
    statement,
    request: () => pick(requests)(),
    prose: (count) => lines(count, () => pick(sentences)()).join(' '),
    source: (functions) => lines(functions * 12, sourceLine),
    matches: (count) => lines(count, () => `${path()}:${below(400)}:${statement()}`).join('\n'),
    paths: (count) => lines(count, path).join('\n'),
    commits: (count) => lines(count, () => `${chance.hex(7)} ${capital(verb())} the ${quality()} ${noun()}`).join('\n'),
    testRun(files, fails) {
      const passed = files * 4 + below(4);
      const suite = () => path().replace('.ts', '.test.ts');
      const failure = ` FAIL  ${suite()} > ${name()}\nAssertionError: expected ${below(99)} to be 100\n`;
      const suites = lines(files, () => ` ✓ ${suite()} (4 tests) ${below(300)}ms`).join('\n');
      const tally = fails ? `1 failed | ${passed} passed (${passed + 1})` : `${passed} passed (${passed})`;
      return `${suites}\n${fails ? failure : ''}\n      Tests  ${tally}\n   Duration  ${below(9)}.${below(99)}s`;
    },
  };
}
