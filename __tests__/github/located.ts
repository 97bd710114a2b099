import { finding, report, result, rule } from '../reporters/reports.ts';

export const PATH = 'src/cart.js';
export const idOf = (number) => number.toString(16).padStart(8, '0');

/** Finding number `n`, an error on line `n` of the diff unless told otherwise. */
export const at = (n, fields = {}, location = {}) =>
  finding({ id: idOf(n), location: { path: PATH, line: n, side: 'head', inDiff: true, ...location }, ...fields });

export const many = (length, fields = () => ({})) => Array.from({ length }, (_, n) => at(n + 1, fields(n + 1)));

export const reportOn = (findings, fields = {}) =>
  report([result([rule('evidence', findings.length > 0 ? 45 : 100, findings)])], {
    waivable: true,
    changes: [{ path: PATH, status: 'untested', change: 'modified', depth: null }],
    ...fields,
  });
