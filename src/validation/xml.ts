import { SaxesParser } from 'saxes';
import { MAX_XML_ELEMENTS } from '../input/limits.ts';
import { Malformed } from './reader.ts';

export interface Element {
  name: string;
  attributes: Record<string, string>;
  line: number;
  children: Element[];
}

/** Runners copy colour codes from a test's output into the report, raw or as references, though XML forbids them. */
const CONTROL_CHARACTER = /[^\t\n\r -\ufffd]/g;
const REFERENCE = /&#(x[\da-f]+|\d+);/gi;

/** Every element, in the order of the file. */
export function elementsOf(text: string): Element[] {
  const xml = text.trimStart();
  const blankLines = text.slice(0, text.length - xml.length).split('\n').length - 1;
  const parser = new SaxesParser();
  const elements: Element[] = [];
  const open: Element[] = [];
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name: name.toLowerCase(), attributes, line: parser.line + blankLines, children: [] };
    open.at(-1)?.children.push(element);
    open.push(element);
    if (elements.push(element) > MAX_XML_ELEMENTS)
      throw new Malformed(`it is past the limit of ${MAX_XML_ELEMENTS} elements`);
  });
  parser.on('closetag', () => open.pop());
  parser.on('error', ({ message }) => {
    // What follows a colon is a name from the file.
    const cause = /^[\d:]+ ([^:.]*)/.exec(message)?.[1];
    throw new Malformed(`it is not well-formed XML (${cause})`, parser.line + blankLines);
  });
  parser.write(xml.replace(CONTROL_CHARACTER, '').replace(REFERENCE, ifAllowed)).close();
  return elements;
}

/** Some writers also give each half of an emoji a reference of its own. */
function ifAllowed(reference: string, digits: string): string {
  const code = Number(`0${digits}`);
  return code < 0x20 || (code >= 0xd800 && code <= 0xdfff) || code === 0xfffe || code === 0xffff ? ' ' : reference;
}
