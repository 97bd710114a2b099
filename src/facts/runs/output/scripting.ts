import { anyLine, type Format, lines } from './format.ts';

export const SCRIPTING_FORMATS: Format[] = [
  {
    runner: 'rspec',
    kind: 'test',
    anchors: [' example, ', ' examples, ', 'rspec ./', "rspec './"],
    summary: lines(/\d+ examples?, \d+ failures?.*/),
    failure: /^rspec '?(?<file>[^\s:[]+)(?::\d+|\[[\d:]+\])'? # (?<name>.+)$/gm,
  },
  {
    runner: 'minitest',
    kind: 'test',
    anchors: [' assertions, '],
    summary: lines(/\d+ (?:runs|tests), \d+ assertions, \d+ failures, .*/),
    failure: /^(?:Failure|Error):\n(?<name>[\w:]+#[^\s:]+)(?: \[(?<file>[^:\n]+):\d+\])?/gm,
  },
  {
    runner: 'phpunit',
    kind: 'test',
    anchors: [' assertion', 'Assertions: ', 'No tests executed', 'FAILURES!', 'ERRORS!'],
    summary: lines(/(?:OK \((?<total>\d+) tests?, \d+ assertions?\)|Tests: \d+, Assertions: \d+.*)/),
    labelsFirst: true,
    failure: /^\d+\) (?<name>[\w\\]+::\w+)/gm,
    fatal: anyLine(/(?:FAILURES|ERRORS)!$/),
    trace: /^(\S+Test\.php):\d+$/m,
    empty: anyLine(/No tests executed!/),
  },
  {
    runner: 'pest',
    kind: 'test',
    anchors: [' assertion'],
    summary: lines(/Tests: +\d+ [a-z]+.* \(\d+ assertions?\)$/),
    failure: /^FAILED +(?<name>\S+ > .+)$/gm,
  },
  {
    // bats counts in the same words.
    runner: 'mix',
    kind: 'test',
    anchors: [' test, ', ' tests, '],
    summary: lines(/(?:\d+ (?:doctests?|propert(?:y|ies)), ){0,2}\d+ tests?, \d+ failures?.*/),
    failure: /^\d+\) test (?<name>.+) \([\w.]+\)\n(?<file>\S+?):\d+/gm,
  },
  {
    runner: 'bats',
    kind: 'test',
    anchors: ['(in test file '],
    failure: /^(?:not ok \d+|✗) (?<name>.+)\n(?:# )?\(in test file (?<file>[^,\n]+),/gm,
  },
  {
    runner: 'dart',
    kind: 'test',
    anchors: ['All tests passed!', 'Some tests failed.'],
    summary: lines(/[\d:]+ \+(?<passed>\d+)(?: ~\d+)?(?: -(?<failed>\d+))?: (?:All tests passed!|Some tests failed\.)/),
    failure: /^[\d:]+ \+[\d ~-]+: (?<name>.+) \[E\]$/gm,
  },
  {
    runner: 'pester',
    kind: 'test',
    anchors: ['Tests Passed: '],
    summary: lines(/Tests Passed: \d+,\s*Failed: \d+.*/),
    labelsFirst: true,
    fatal: anyLine(/Container failed: [1-9]/),
    failure: /^\[-\] (?<name>.+?) [\d.]+m?s\b/gm,
  },
];
