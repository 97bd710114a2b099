import type { CallFact, Decision } from '../calls/call.ts';
import type { Policy } from './policy.ts';

export function decide(_fact: Omit<CallFact, 'decisions'>, _policy: Policy): Decision[] {
  return [];
}
