// The flags with which several commands choose their config and sessions.
export const CONFIG_FLAG = {
  config: { value: 'file', short: 'c', help: 'The config. Default: .github/agent-governance.yml, if it exists.' },
} as const;

export const TEST_CASES_FLAG = {
  'test-cases': { value: 'glob', multiple: true, help: 'Further test case files. May be repeated.' },
} as const;

export const SESSION_FLAGS = {
  session: { value: 'id', multiple: true, help: 'Only this session, by a glob on its id or path. May be repeated.' },
  agent: { value: 'name', multiple: true, help: 'Only sessions whose main agent this is. May be repeated.' },
} as const;
