import fc from 'fast-check';
import { RE2JS } from 're2js';
import { expect, test, vi } from 'vitest';
import { compileRegex } from '../../src/config/regex.ts';
import { toolName } from '../../src/config/schema/tool-name.ts';

test.each(['ab+', '\\bab\\b', '^a', 'b$', 'a*', 'a[^ ]*b', 'b {150}a'])('%s finds what JavaScript finds', (source) => {
  const pieces = fc.constantFrom('a', 'b', ' ', 'ab ', 'b'.repeat(300), ' '.repeat(150));
  const property = fc.property(fc.array(pieces, { maxLength: 80, size: 'max' }), (parts) => {
    const text = parts.join('');
    const found = [...text.matchAll(new RegExp(source, 'g'))];
    expect(compileRegex(source).spans(text)).toEqual(
      found.map((each) => ({ start: each.index, end: each.index + each[0].length })),
    );
  });
  fc.assert(property, { seed: 3, numRuns: 20 });
});

test('twice the text is searched twice as much, though every position matches', () => {
  const searchedIn = (length) => {
    const matcher = vi.spyOn(RE2JS.prototype, 'matcher');
    expect(compileRegex('a.*b|a').spans('a'.repeat(length))).toHaveLength(length);
    const searched = matcher.mock.calls.reduce((sum, [text]) => sum + text.length, 0);
    matcher.mockRestore();
    return searched;
  };
  expect(searchedIn(4000) / searchedIn(2000)).toBeCloseTo(2, 0);
});

test('a count past the limit is told the limit', () => {
  expect(compileRegex('(a{100}){100}').problem).toContain('1000 at most');
});

test.each(['bash', 'Shell', 'ask', 'patch', 'skill', 'web_fetch', 'todoread', 'ls', 'mcp_*'])(
  '%s may name a tool',
  (name) => {
    expect(toolName.parse(name)).toBe(name);
  },
);
