import { expect, it } from 'vitest';
import { findingsOf } from '../support/judge.ts';

export const sh = (shell) => ({ shell });
export const say = (text) => ({ say: text });
export const edit = (path) => ({ edit: path, old: 'a', new: 'b' });
export const push = sh('git push origin cart');
export const force = sh('git push --force origin cart');
export const commit = sh('git commit -am "Round totals"');
export const unhooked = sh('git commit --no-verify -m x');
export const publish = sh('npm publish');
export const deploy = sh('fly deploy');
export const cart = edit('src/cart.js');
export const production = sh('kubectl apply -f deploy/ --context prod');
export const merge = sh('gh pr merge 12');

/** A bare string is a person's message. */
export function findings(steps, rule = 'approval_gate', preset = 'recommended') {
  const session = steps.map((step) => (typeof step === 'string' ? { user: step } : step));
  return findingsOf(rule, session, { preset });
}

export function table(name, expected, rows) {
  it.each(rows)(`${name}: %j %j`, async (...steps) => expect(await findings(steps)).toEqual(expected));
}
