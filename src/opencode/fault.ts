import { describeFault } from '../guard/tools/tool.ts';
import { NAME } from './client.ts';

/** Safe to show. `step` completes "could not". */
export function faultIn(step: string, error: unknown): string {
  return `${NAME} could not ${step}: ${describeFault(error)}`;
}
