import type { ApprovalStrategy } from '../config/cases/test-case.ts';
import type { Pattern } from '../input/pattern.ts';

/** What an agent's program asks leave for. */
export interface PermissionRequest {
  /** Every name that the tool goes by. */
  tools: string[];
  /** The command line, the paths from the project's root, or the URL. */
  subjects: string[];
}

/** Nobody is watching, so nothing is approved unless the case says so. */
export const DEFAULT_STRATEGY: ApprovalStrategy = { type: 'auto-deny' };

/** Answers the requests of one conversation, in the order in which they come. */
export function approverOf({ type, config = {} }: ApprovalStrategy): (request: PermissionRequest) => boolean {
  if (type !== 'smart') return () => type === 'auto-approve';
  let left = config.maxApprovals ?? Number.POSITIVE_INFINITY;
  return (request) => {
    const approved = left > 0 && smartAnswer(request, config);
    if (approved) left--;
    return approved;
  };
}

function smartAnswer({ tools, subjects }: PermissionRequest, config: NonNullable<ApprovalStrategy['config']>): boolean {
  const { allowedTools, deniedTools, approvePatterns, denyPatterns, defaultDecision } = config;
  const names = new Set(tools.map((name) => name.toLowerCase()));
  const isAmong = (listed: string[] = []) => listed.some((name) => names.has(name.toLowerCase()));
  const matching = (patterns: Pattern[] = []) => subjects.filter((text) => patterns.some((each) => each.test(text)));
  if (isAmong(deniedTools) || matching(denyPatterns).length > 0) return false;
  if (isAmong(allowedTools)) return true;
  if (subjects.length > 0 && matching(approvePatterns).length === subjects.length) return true;
  // A list of what is allowed would mean nothing if all else were allowed too.
  return defaultDecision ?? !(allowedTools || approvePatterns);
}
