import type { Config } from '../config/config.ts';
import type { Facts } from '../facts/facts.ts';
import { approvalsView } from './approvals.ts';
import { contextView } from './context.ts';
import { debugView } from './debug.ts';
import { delegationView } from './delegation.ts';
import { timelineView } from './timeline.ts';
import { usageView } from './usage.ts';

const BUILDERS = {
  usage: usageView,
  approvals: approvalsView,
  context: contextView,
  delegation: delegationView,
  timeline: timelineView,
  debug: debugView,
};

export type ViewName = keyof typeof BUILDERS;
export type Views = { [Name in ViewName]: ReturnType<(typeof BUILDERS)[Name]> };

/** Each is pure, and gives plain data that is redacted but not escaped. */
export const VIEWS: { [Name in ViewName]: (facts: Facts, config: Config) => Views[Name] } = BUILDERS;

export const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];
