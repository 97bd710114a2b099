/** An image or another file, which a change would corrupt, and which no model reads as text. */
const ENCODED_FILE = /^(?:data:[\w/+.-]{1,100};base64,)?[A-Za-z0-9+/]{4096}/;
const NOT_ENCODED = /[^\w+/=:;,.-]/;

/** A JSON value with each of its texts changed. Whatever holds no change is the very value that was given. */
export function mapStrings<Value>(value: Value, change: (text: string, key: string) => string, key = ''): Value {
  if (typeof value === 'string') return isEncodedFile(value) ? value : (change(value, key) as Value);
  if (typeof value !== 'object' || value === null) return value;
  const isList = Array.isArray(value);
  const before = Object.entries(value);
  const after = before.map(([name, item]) => [name, mapStrings(item, change, isList ? '' : name)] as const);
  if (after.every(([, item], index) => item === before[index]?.[1])) return value;
  return (isList ? after.map(([, item]) => item) : Object.fromEntries(after)) as Value;
}

const isEncodedFile = (text: string): boolean => ENCODED_FILE.test(text) && !NOT_ENCODED.test(text);
