import type { Hooks, PluginInput } from './host.js';
/** The live guard, as an OpenCode plugin. */
export declare function AgentGovernance(input: PluginInput): Promise<Hooks>;
