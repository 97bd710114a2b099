import { diagnosticsOf } from '../engine/verdict.ts';
import { describeDiagnostic } from '../input/diagnostic.ts';
import { logSafe } from '../reporters/log-text.ts';
import { redact } from '../secrets/redact.ts';

export function printFault(error: unknown): void {
  for (const fault of diagnosticsOf(error)) process.stderr.write(`${logSafe(redact(describeDiagnostic(fault)))}\n`);
}
