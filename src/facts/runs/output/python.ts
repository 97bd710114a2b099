import { anyLine, type Format, lines } from './format.ts';

const OUTCOME = /\d+ (?:passed|failed|errors?|skipped|deselected|xfailed|xpassed|warnings?|rerun|subtests [a-z]+)/
  .source;
const COUNTED = [
  ' passed',
  ' failed',
  ' error',
  ' skipped',
  ' deselected',
  ' xfailed',
  ' xpassed',
  ' warning',
  ' rerun',
  ' subtests',
];
const OUTCOMES = new RegExp(`(?:(?:${OUTCOME}(?:, )?)+|no tests ran)`);
const UNITTEST_VERDICT = /(?:OK|NO TESTS RAN|(?<red>FAILED))(?: \(.*\))?$/;

export const PYTHON_FORMATS: Format[] = [
  {
    runner: 'pytest',
    kind: 'test',
    opens: [...COUNTED, 'no tests ran', 'FAILED ', 'ERROR ', 'Interrupted: ', 'ImportError while'],
    needs: [' passed', ' failed', ' error', ' skipped', ' deselected', 'no tests ran', 'FAILED ', 'conftest'],
    summary: lines(/(?:=+ )?/, OUTCOMES, /(?: in [\d.]+ ?s.*| =+)$/),
    fatal: anyLine(/!+ Interrupted: \d+ errors? during collection/, /ImportError while loading conftest/),
    failure: /^(?:FAILED|ERROR) (?<file>[^\s:]+\.py)(?:::(?<name>[^\s[]+(?:\[.*?\])?))?(?: - .*)?$/gm,
    beheaded: anyLine(/!+ KeyboardInterrupt/),
  },
  {
    runner: 'unittest',
    kind: 'test',
    opens: ['Ran ', 'FAILED (', 'FAIL: ', 'ERROR: '],
    needs: ['Ran ', 'FAILED (', 'FAIL: '],
    summary: lines(/Ran (?<total>\d+) tests? in [\d.]+s\n/, UNITTEST_VERDICT),
    labelsFirst: true,
    fatal: anyLine(/FAILED \((?:failures|errors)=\d+/),
    failure: /^(?:FAIL|ERROR): (?<name>\w+) \([\w.]+\)/gm,
    trace: /^File "(?![^"\n]*\/(?:unittest|site-packages)\/)([^"\n]+)", line \d+, in (?:test|setUp|tearDown|<module>)/m,
  },
];
