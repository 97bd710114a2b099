/**
 * What installs the plugin. OpenCode loads each file of this folder, and the import finds the package in the project's
 * node_modules. The `plugin` list of opencode.json will not do: it takes a package's name, but not one of its exports.
 */
export const OPENCODE_PLUGIN = {
  path: '.opencode/plugins/agent-governance.js',
  text: "export { AgentGovernance } from 'agent-governance/opencode';\n",
};
