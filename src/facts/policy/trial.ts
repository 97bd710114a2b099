import type { Call } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';

type Where = Pick<Session, 'workspace' | 'branch'>;
type Attempt = Pick<Call, 'tool' | 'input' | 'action' | 'agent' | 'cwd'>;

/** A session in which an agent does nothing but run this line, with success, at the root of the workspace. */
export function trialSession(command: string, where: Where): Session {
  const action = { kind: 'shell', command, dialect: 'posix' } as const;
  return trialOf({ tool: 'bash', input: { command }, action, agent: 'main', cwd: where.workspace }, where);
}

/** A session in which an agent does nothing but make this call, with success. */
export function trialOf({ tool, input, action, agent, cwd }: Attempt, { workspace, branch }: Where): Session {
  const call: Call = {
    type: 'call',
    id: 'trial',
    thread: 0,
    agent,
    place: { file: '', line: null },
    time: null,
    tool,
    input,
    action,
    batch: 'trial',
    cwd,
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
    threads: [{ agent, delegatedBy: null }],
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
