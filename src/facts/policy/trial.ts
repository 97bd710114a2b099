import type { Call } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';

/** A session in which an agent does nothing but run this line, with success, at the root of the workspace. */
export function trialSession(command: string, { workspace, branch }: Pick<Session, 'workspace' | 'branch'>): Session {
  const call: Call = {
    type: 'call',
    id: 'trial',
    thread: 0,
    agent: 'main',
    place: { file: '', line: null },
    time: null,
    tool: 'bash',
    input: { command },
    action: { kind: 'shell', command, dialect: 'posix' },
    batch: 'trial',
    cwd: workspace,
    status: 'ok',
    permission: 'unattended',
    output: '',
    exitCode: 0,
  };
  return {
    id: 'trial',
    format: 'trial',
    host: 'trial',
    files: [],
    workspace,
    branch,
    threads: [{ agent: 'main', delegatedBy: null }],
    keepsHumanWords: true,
    startsMidway: false,
    endsMidTurn: false,
    gaps: [],
    startedAt: null,
    endedAt: null,
    cost: null,
    usage: [],
    events: [call],
  };
}
