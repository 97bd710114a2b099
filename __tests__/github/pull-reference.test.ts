import { expect, test } from 'vitest';
import { parsePullReference } from '../../src/github/pull-reference.ts';

const HOME = 'https://git.example/octo/demo';

test.each([
  ['12', { number: 12 }],
  ['#12', { number: 12 }],
  ['refs/pull/12/merge', { number: 12 }],
  [`${HOME}/pull/12`, { number: 12 }],
  ['https://git.example/Octo/Demo/pull/12/files#diff', { number: 12 }],
  ['fix/12', { branch: 'fix/12' }],
  ['refs/heads/12', { branch: '12' }],
])('%s', (text, reference) => {
  expect(parsePullReference(text, HOME)).toEqual(reference);
});

test.each([`${HOME}-fork/pull/12`, `${HOME}/issues/12`, 'https://git.example/else/demo/pull/12', '12\n13', '../x'])(
  '%j is refused',
  (text) => {
    expect(() => parsePullReference(text, HOME)).toThrow('The input `pull-request`');
  },
);
