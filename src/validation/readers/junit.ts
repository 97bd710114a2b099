import { type Content, type Problem, problemOf, withCounted } from '../artifact.ts';
import { type ArtifactReader, Malformed } from '../reader.ts';

interface Element {
  name: string;
  attributes: Record<string, string>;
  line: number;
  children: Element[];
}

const SUITE = /^testsuites?$/i;
/** Runners copy colour codes from a test's output into the report, raw or as references, though XML forbids them. */
const CONTROL_CHARACTER = /[^\t\n\r -\ufffd]/g;
const CONTROL_REFERENCE = /&#(?:x0*(?:1?[\da-f]|fff[ef])|0*(?:[12]?\d|3[01]));/gi;
/** CTest, GoogleTest and others put the outcome in an attribute. */
const FAILED = /^(?:fail(?:ed|ure)?|error(?:ed)?)$/i;
const NOT_RUN = /^(?:notrun|disabled|skipped|ignored|pending)$/i;

export const junit: ArtifactReader = {
  kind: 'junit',
  title: 'JUnit report',
  recognises: ({ root }) => SUITE.test(root ?? ''),
  read: async (text) => contentOf(await elementsOf(text)),
};

/** Every element, in the order of the file. */
async function elementsOf(text: string): Promise<Element[]> {
  const { SaxesParser } = await import('saxes');
  const xml = text.trimStart();
  const blankLines = text.slice(0, text.length - xml.length).split('\n').length - 1;
  const parser = new SaxesParser();
  const elements: Element[] = [];
  const open: Element[] = [];
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name: name.toLowerCase(), attributes, line: parser.line + blankLines, children: [] };
    open.at(-1)?.children.push(element);
    open.push(element);
    elements.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('error', ({ message }) => {
    // What follows a colon is a name from the file.
    const cause = /^[\d:]+ ([^:.]*)/.exec(message)?.[1];
    throw new Malformed(`it is not well-formed XML (${cause})`, parser.line + blankLines);
  });
  parser.write(xml.replace(CONTROL_CHARACTER, '').replace(CONTROL_REFERENCE, ' ')).close();
  return elements;
}

function contentOf(elements: Element[]): Content {
  const cases = elements.filter(({ name }) => name === 'testcase');
  const suites = elements.filter(({ name }) => SUITE.test(name));
  const excused = cases.filter(isExcused).length;
  const failures = [...cases.filter((test) => !isTodo(test)), ...suites].flatMap(failureOf);
  const failedIn = (suite: Element) => countOf(suite, 'failures') + countOf(suite, 'errors') - excused;
  const failing = suites.find((suite) => failedIn(suite) > 0);
  return {
    checks: cases.filter((test) => !isSkipped(test)).length,
    problems: [...withCounted(failures, failing ? failedIn(failing) : 0, failing?.line), ...unlisted(suites, cases)],
    records: 'test',
  };
}

/** Of a case, or of a suite that failed outside its cases. */
function failureOf(element: Element): Problem[] {
  const fault = element.children.find(({ name }) => name === 'failure' || name === 'error');
  if (!fault && !hasOutcome(element, FAILED)) return [];
  const { classname, name = 'unnamed' } = element.attributes;
  const title = classname && !name.includes(classname) ? `${classname} › ${name}` : name;
  return [problemOf('failure', title, element.line, fault?.attributes.message)];
}

/** Only a warning, since some runners count subtests that they do not list. */
function unlisted([root, ...inner]: Element[], cases: Element[]): Problem[] {
  if (!root) return [];
  const ranIn = (suite: Element) => countOf(suite, 'tests') - countOf(suite, 'skipped') - countOf(suite, 'disabled');
  const outermost = root.attributes.tests ? [root] : root.children.filter(({ name }) => SUITE.test(name));
  const counted = outermost.reduce((sum, suite) => sum + ranIn(suite), 0);
  // Some runners count a nested suite as a test.
  const nested = inner.length - root.children.filter(({ name }) => SUITE.test(name)).length;
  const skipped = inner.reduce((sum, suite) => sum + countOf(suite, 'skipped'), 0);
  if (counted <= cases.length + nested + (root.attributes.tests ? skipped : 0)) return [];
  return [problemOf('warning', `${counted} tests are counted, but ${cases.length} listed`, root.line)];
}

function isSkipped(test: Element): boolean {
  return test.children.some(({ name }) => name === 'skipped') || hasOutcome(test, NOT_RUN);
}

/** Node's runner records the failure of a test that is marked as not yet expected to pass. */
function isTodo({ children }: Element): boolean {
  return children.some(({ name, attributes }) => name === 'skipped' && attributes.type === 'todo');
}

/** It failed without failing the run, as a todo or before a retry that passed, and the suite's count may include it. */
function isExcused(test: Element): boolean {
  return test.children.some(({ name }) => name.startsWith('flaky') || (name === 'failure' && isTodo(test)));
}

function hasOutcome({ attributes }: Element, outcome: RegExp): boolean {
  return outcome.test(attributes.status ?? '') || outcome.test(attributes.result ?? '');
}

function countOf({ attributes, line }: Element, name: string): number {
  const count = Number(attributes[name] ?? 0);
  if (Number.isNaN(count)) throw new Malformed(`"${name}" is not a number`, line);
  return count;
}
