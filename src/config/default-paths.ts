/** Where none is named, the first of these that exists is the config. */
export const DEFAULT_CONFIG_PATHS = ['.github/agent-governance.yml', '.github/agent-governance.yaml'] as const;
