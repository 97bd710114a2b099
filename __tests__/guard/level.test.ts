import { expect, test } from 'vitest';
import { enforcementOf } from '../../src/guard/evidence/level.ts';

const under = (enforcement, env) => enforcementOf({ options: { enforcement } }, env);

test.each([
  [null, {}, null],
  ['strict', {}, 'strict'],
  [0, {}, 'creative'],
  [null, { ENFORCEMENT_LEVEL: '1' }, 'standard'],
  [null, { OPENCODE_ENFORCEMENT_LEVEL: 'STRICT' }, 'strict'],
  [null, { ENFORCEMENT_LEVEL: ' Strict\r' }, 'strict'],
  [null, { ENFORCEMENT_LEVEL: '"2"' }, 'strict'],
  ['strict', { ENFORCEMENT_LEVEL: '0' }, 'creative'],
  ['strict', { ENFORCEMENT_LEVEL: '' }, 'strict'],
  [null, { OPENCODE_ENFORCEMENT_LEVEL: '0', ENFORCEMENT_LEVEL: '2' }, 'creative'],
  [null, { OPENCODE_ENFORCEMENT_LEVEL: ' ', ENFORCEMENT_LEVEL: '2' }, 'strict'],
])('config %j with %j is %j', (configured, env, level) => {
  expect(under(configured, env)).toMatchObject({ level, complaint: null });
});

test.each([
  [null, { ENFORCEMENT_LEVEL: 'strcit' }, 'standard'],
  ['creative', { ENFORCEMENT_LEVEL: '3' }, 'standard'],
  ['strict', { ENFORCEMENT_LEVEL: '-1' }, 'strict'],
  ['strict', { ENFORCEMENT_LEVEL: '0.5' }, 'strict'],
  [null, { OPENCODE_ENFORCEMENT_LEVEL: 'high', ENFORCEMENT_LEVEL: '2' }, 'strict'],
  ['strict', { OPENCODE_ENFORCEMENT_LEVEL: 'high', ENFORCEMENT_LEVEL: '0' }, 'strict'],
])('config %j with the wrong value %j is %j, and says so', (configured, env, level) => {
  const complaint = expect.stringContaining(`${Object.keys(env)[0]} names no level, so ${level} applies`);
  expect(under(configured, env)).toMatchObject({ level, complaint });
});
