// No test may see the agent folders of the machine that it runs on.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const home = mkdtempSync(join(tmpdir(), 'agent-governance-home-'));
process.env.HOME = home;
process.env.USERPROFILE = home;
for (const name of Object.keys(process.env)) {
  if (/^(AGENT_GOVERNANCE_|XDG_|CLAUDE_|OPENCODE_|CODEX_|COPILOT_|GEMINI_|GITHUB_|RUNNER_|INPUT_)/.test(name))
    delete process.env[name];
}
afterAll(() => rmSync(home, { recursive: true, force: true }));
