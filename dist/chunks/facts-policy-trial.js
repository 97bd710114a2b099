// src/facts/policy/trial.ts
function trialSession(command, where) {
  const action = { kind: "shell", command, dialect: "posix" };
  return trialOf({ tool: "bash", input: (0, { command }), action, agent: "main", cwd: where.workspace }, where);
}
function trialOf({ tool, input, action, agent, cwd }, { workspace, branch }) {
  const call = {
    type: "call",
    id: "trial",
    thread: 0,
    agent,
    place: (0, { file: "", line: null }),
    time: null,
    tool,
    input,
    action,
    batch: "trial",
    cwd,
    status: "ok",
    permission: "unattended",
    output: "",
    exitCode: 0
  };
  return {
    id: "trial",
    format: "trial",
    host: "trial",
    files: (0, []),
    workspace,
    branch,
    threads: (0, [(0, { agent, delegatedBy: null })]),
    keepsHumanWords: true,
    startsMidway: false,
    endsMidTurn: false,
    gaps: (0, []),
    startedAt: null,
    endedAt: null,
    cost: null,
    usage: (0, []),
    events: (0, [call])
  };
}
module.exports = {
  __esModule: true,
  trialSession,
  trialOf
};
