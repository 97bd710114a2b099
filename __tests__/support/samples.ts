import { vi } from 'vitest';

/** The patterns that some work tries, so that a test can follow a grammar that its module keeps to itself. */
export function patternsTriedBy(work) {
  const exec = vi.spyOn(RegExp.prototype, 'exec');
  work();
  const tried = [...exec.mock.contexts];
  exec.mockRestore();
  return [...new Set(tried.map(({ source }) => source))];
}

const TOKEN =
  /(?:\\[wS]|\.|\[\^?(?:\\.|[^\]])+\])(?:[*+]\??|\{[\d,]+\})|\[(?:\\.|[^\]])+\]|\\.|\(\?<?[:=!]|\{[\d,]+\}|./g;

/** Texts that a pattern is likely to match. Look-arounds are left out, and a wildcard is one of `words`. */
export function samplesOf(source, words, count) {
  let seed = 1;
  let tokens = [];
  const pick = (items) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
  const atom = (token) => {
    if (token[0] === '(') {
      const inner = group();
      return /[=!]/.test(token) ? '' : inner;
    }
    if (/^[\\.[].*[*+}]\??$/.test(token) && token.length > 1) return pick(words);
    if (token[0] === '[') return token[1];
    return /^(?:[$^*+]|\\b)$/.test(token) ? '' : token.at(-1);
  };
  const quantified = (text) => {
    const times = /^[?{]/.test(tokens[0] ?? '') ? tokens.shift() : '';
    return /^\?|^\{0/.test(times) ? pick([text, '']) : text;
  };
  const group = () => {
    const branches = [''];
    for (let token = tokens.shift(); token !== undefined && token !== ')'; token = tokens.shift()) {
      if (token === '|') branches.push('');
      else branches[branches.length - 1] += quantified(atom(token));
    }
    return pick(branches);
  };
  const samples = Array.from({ length: count }, () => {
    tokens = source.match(TOKEN);
    return group().trim();
  });
  return [...new Set(samples)];
}
