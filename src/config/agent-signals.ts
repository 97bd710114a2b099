import builtIn from '../../rules/agent-signals.yml';

/** What marks a pull request as an agent's work. */
export type AgentSignals = Record<'branches' | 'authors' | 'labels' | 'trailers', string[]>;

export const BUILT_IN_SIGNALS = builtIn as AgentSignals;
