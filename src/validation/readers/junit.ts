import { type Content, type Problem, problemOf, withCounted } from '../artifact.ts';
import { type ArtifactReader, Malformed } from '../reader.ts';
import type { Element } from '../xml.ts';

const SUITE = /^testsuites?$/i;
/** CTest, GoogleTest and others put the outcome in an attribute. */
const FAILED = /^(?:fail(?:ed|ure)?|error(?:ed)?)$/i;
const NOT_RUN = /^(?:notrun|disabled|skipped|ignored|pending)$/i;

export const junit: ArtifactReader = {
  kind: 'junit',
  title: 'JUnit report',
  recognises: ({ root }) => SUITE.test(root ?? ''),
  async read(text) {
    const { elementsOf } = await import('../xml.ts');
    return contentOf(elementsOf(text));
  },
};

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
