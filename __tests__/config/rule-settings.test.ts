import { expect, test } from 'vitest';
import { settingsOf } from '../../src/config/rule-settings.ts';

const kind = (severity) => ({ severity, remedy: 'Mend it.' });
const rule = {
  id: 'sample',
  findings: { late: kind('error'), 'late.slightly': kind('warning'), aside: kind('info') },
  defaults: { limit: 4, fussy: false },
  severities: ({ fussy }) => (fussy ? { aside: 'warning' } : {}),
};
const settings = (...configs) =>
  settingsOf(
    rule,
    configs.map((sample) => ({ sample })),
  );

test.each([
  [[], 'error warning info'],
  [['noted'], 'noted noted info'],
  [['noted', 'on'], 'error warning info'],
  [['noted', { limit: 6 }], 'noted noted info'],
  [['noted', { critical: true }], 'error warning info'],
  [['noted', { severity: 'warning' }], 'warning warning info'],
  [['noted', { severity: { 'late.slightly': 'error' } }], 'noted error info'],
  [[{ severity: { late: 'error' } }, 'on'], 'error error info'],
  [[{ severity: { late: 'off', 'late.slightly': 'error' } }], 'off error info'],
  [[{ severity: 'off' }], 'off off off'],
  [[{ fussy: true }], 'error warning warning'],
  [[{ fussy: true, severity: { aside: 'error' } }], 'error warning error'],
])('the layers %j give the severities %s', (configs, expected) => {
  expect(Object.values(settings(...configs).levels).join(' ')).toBe(expected);
});

test('a later layer changes only what it names', () => {
  expect(settings({ critical: true, limit: 5 }, { weight: 9, limit: undefined })).toMatchObject({
    enabled: true,
    critical: true,
    weight: 9,
    options: { limit: 5, fussy: false },
  });
  expect(settings({ critical: true }, 'off').enabled).toBe(false);
  expect(settings('off', { weight: 2 }).enabled).toBe(true);
});
