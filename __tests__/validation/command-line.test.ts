import { expect, test } from 'vitest';
import { artifactViolations, FAILING_JUNIT } from '../support/artifacts.ts';
import { checkJson } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { CLEAN } from '../support/github/gate.ts';

test('the built command line loads each parser when an artifact needs it', () => {
  const cwd = folderWith({
    'out/unit.xml': FAILING_JUNIT,
    'out/phase.md': '---\nphase: 4\nstatus: passed\nscore: 0/2\n---\n',
  });
  const { status, report } = checkJson([CLEAN, '--validation', 'out'], { cwd });
  expect(status).toBe(1);
  expect(artifactViolations(report).filter(({ type }) => type === 'failed')).toMatchObject([
    { message: '`phase.md` says that it passed, but shows 1 failure.' },
    { message: '`unit.xml` shows 1 failure.' },
  ]);
});
