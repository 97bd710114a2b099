export { AgentGovernance } from './opencode.js';
