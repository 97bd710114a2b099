import { oneLine } from '../log-text.ts';

export interface Suite {
  name: string;
  /** Milliseconds. */
  duration: number | null;
  properties: Record<string, string | number | null>;
  tests: Test[];
}

export interface Test {
  name: string;
  /** Absent where it passed. */
  outcome?: { kind: 'failure' | 'error' | 'skipped'; message: string; type?: string };
  lines: string[];
}

type Attributes = Record<string, string | number>;

/** What XML forbids, beside the control characters and half pairs that `oneLine` replaces. */
const NOT_XML = /[\ufffe\uffff]/g;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function junitXml(name: string, suites: Suite[], createdAt: string): string {
  // The JUnit schema allows neither a fraction nor a zone.
  const timestamp = createdAt.slice(0, 19);
  const counts = countsOf(suites.flatMap(({ tests }) => tests));
  const inner = suites.flatMap((suite) => suiteXml(suite, timestamp));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', { name, ...counts }, inner).join('\n')}\n`;
}

function suiteXml({ name, duration, properties, tests }: Suite, timestamp: string): string[] {
  const known = Object.entries(properties).flatMap(([key, value]) =>
    value === null ? [] : element('property', { name: key, value }),
  );
  return element('testsuite', { name, ...countsOf(tests), time: ((duration ?? 0) / 1000).toFixed(3), timestamp }, [
    ...(known.length > 0 ? element('properties', {}, known) : []),
    ...tests.flatMap((test) => testXml(test, name)),
  ]);
}

function testXml({ name, outcome, lines }: Test, classname: string): string[] {
  const { kind = 'system-out', ...attributes } = outcome ?? {};
  const detail = outcome || lines.length > 0 ? [`<${tag(kind, attributes)}>${textOf(lines)}</${kind}>`] : [];
  return element('testcase', { name, classname, time: 0 }, detail);
}

function countsOf(tests: Test[]): Attributes {
  const count = (kind: string) => tests.filter(({ outcome }) => outcome?.kind === kind).length;
  return { tests: tests.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') };
}

function element(name: string, attributes: Attributes, children: string[] = []): string[] {
  if (children.length === 0) return [`<${tag(name, attributes)}/>`];
  return [`<${tag(name, attributes)}>`, ...children.map((child) => `  ${child}`), `</${name}>`];
}

function tag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(oneLine(String(value)))}"`);
  return name + pairs.join('');
}

function textOf(lines: string[]): string {
  return escaped(lines.map(oneLine).join('\n'));
}

function escaped(text: string): string {
  return text.replace(NOT_XML, '\ufffd').replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}
