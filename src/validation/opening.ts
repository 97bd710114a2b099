import { closeSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { reading } from '../input/files.ts';
import { keyPathsIn } from './json.ts';
import { type Line, linesOf } from './markdown/lines.ts';

/** The start of a file, which is all that a reader sees to decide whether the file is its own. */
export interface Opening {
  fileName: string;
  /** Without leading white space. */
  text: string;
  /** Of XML: the name of the root element. */
  root: string | null;
  /** Of JSON: the paths of its outer keys, such as `runs.tool`. */
  keys: ReadonlySet<string>;
  /** Of anything else: the lines outside code blocks. */
  lines: Line[];
}

const OPENING_BYTES = 64 * 1024;
const XML_PROLOGUE = /<!--[\s\S]*?(?:-->|$)|<[?!][^>]*>?/g;
const JSON_START = /^(?:\{|\[\s*(?:[[\]{"]|$))/;

export function readOpening(path: string, name: string): Opening {
  const text = new TextDecoder().decode(reading(name, () => firstBytes(path))).trimStart();
  const root = text.startsWith('<')
    ? (/^\s*<([^\s/>]+)[\s/>]/.exec(text.replace(XML_PROLOGUE, ''))?.[1] ?? null)
    : null;
  const isJson = JSON_START.test(text);
  return {
    fileName: basename(path),
    text,
    root,
    keys: isJson ? keyPathsIn(text) : new Set(),
    lines: isJson || text.startsWith('<?xml') ? [] : linesOf(text).prose,
  };
}

function firstBytes(path: string): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(OPENING_BYTES);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}
