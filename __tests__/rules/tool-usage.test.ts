import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/judge.ts';
import { task } from '../support/protocol.ts';

const judge = (steps, options = {}) => findingsOf('tool_usage', steps, { preset: 'strict', ...options });
const ran = (shell) => [task, { shell }];
const FOUND = ['suboptimal: warning'];
const FIND = "find . -name '*.py'";

describe('tool_usage', () => {
  it.each([
    ...[
      'cat app/a.py',
      'cd app && head -40 a.py',
      "sed -n '1,9p' app/a.py",
      "sed -i 's/a/b/' app/a.py",
      'echo x > app/a.py',
      "cat > app/a.py <<'E'\nx\nE",
      FIND,
      'grep -rn floor app',
    ].map((shell) => [shell, ran(shell), FOUND]),
    ...[
      'pytest | tail -5',
      'git log | grep fix',
      'cat a.json | jq .x',
      'tail -f app/events.txt',
      'cat /tmp/out.txt',
      'echo done',
      `${FIND} -mtime -1`,
      'cat a.txt b.txt > c.txt',
      'v=$(cat VERSION)',
      'grep -q x a.txt',
    ].map((shell) => [shell, ran(shell), []]),
    ['a host with no read tool', ran('cat app/a.py'), [], { host: 'codex' }],
    ['a host that may have no glob tool', ran(FIND), [], { host: 'claude-code' }],
    [
      'a glob tool that was seen',
      [...ran(FIND), { tool: 'Glob', call: { action: { kind: 'search', path: null } } }],
      FOUND,
      { host: 'claude-code' },
    ],
    [
      'an agent with only a shell',
      ran('cat app/a.py'),
      [],
      { threads: [{ agent: 'ops', delegatedBy: null, tools: ['Bash'] }] },
    ],
    ['an allowed program', ran('cat app/a.py'), [], { config: { rules: { tool_usage: { allowed_commands: 'cat' } } } }],
  ])('%s', async (_, steps, expected, options = {}) => {
    expect(await judge(steps, options)).toEqual(expected);
  });

  it('is only noted under recommended', async () => {
    expect(await judge(ran('cat app/a.py'), { preset: 'recommended' })).toEqual([]);
  });
});
