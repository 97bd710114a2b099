import fc from 'fast-check';
import { expect, test } from 'vitest';
import { END, JsonFile } from '../../src/setup/json-file.ts';

function added(text, path, value = 1) {
  const file = new JsonFile('a.json', text);
  file.add(path, value);
  return file.text;
}

test.each([
  ['', ['a'], '{\n  "a": 1\n}\n'],
  ['\ufeff', ['a'], '\ufeff{\n  "a": 1\n}\n'],
  ['{ }', ['a', END], '{\n  "a": [\n    1\n  ]\n}'],
  ['{\n\t"z": 1e3\n}', ['a', 'b'], '{\n\t"z": 1e3,\n\t"a": {\n\t\t"b": 1\n\t}\n}'],
  ['\ufeff{\r\n    "a": []\r\n}\r\n', ['a', END], '\ufeff{\r\n    "a": [\r\n        1\r\n    ]\r\n}\r\n'],
  ['{"a":[0]}', ['a', END], '{"a":[0, 1]}'],
  ['// top\n{\n  "z": "//" // why\n  /* end */\n}', ['a'], '// top\n{\n  "z": "//", // why\n  /* end */\n  "a": 1\n}'],
  ['{ // none\n}', ['a'], '{ // none\n  "a": 1\n}'],
  ['{ "a": {}, "a": { "z": "😀" } }', ['a', 'b'], '{ "a": {}, "a": { "z": "😀", "b": 1 } }'],
  ['{ "a": 2 }', ['a'], '{ "a": 2 }'],
])('%j, added to', (text, path, expected) => expect(added(text, path)).toBe(expected));

test.each([
  ['{\n"a": 1\n"b": 2}', 'a.json:3: This is not valid JSON'],
  ['{ "a": [], }', 'not valid JSON'],
  ["{ a: 'secret-word' }", /^(?!.*secret-word).*not valid JSON/],
  ['[]', 'The file must hold an object'],
  ['{\n"a": null }', 'a.json:2: "a" must hold a list'],
])('%j is refused', (text, message) => expect(() => added(text, ['a', END])).toThrow(message));

test('whatever was there stays', () => {
  const layout = fc.constantFrom(0, 2, 4, '\t');
  fc.assert(
    fc.property(fc.dictionary(fc.stringMatching(/^[b-z]{1,4}$/), fc.jsonValue()), layout, (data, indent) => {
      const text = JSON.stringify(data, null, indent);
      expect(JSON.parse(added(text, ['a', END]))).toEqual({ ...JSON.parse(text), a: [1] });
    }),
  );
});
