/** OpenCode loads each file of this folder as a plugin. */
export const OPENCODE_PLUGIN = { path: '.opencode/plugins/agent-governance.js' };
