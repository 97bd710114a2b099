import { diagnosticsOf } from '../engine/faults.ts';
import { describeDiagnostic } from '../input/diagnostic.ts';
import { logSafe } from '../reporters/log-text.ts';
import { redact } from '../secrets/redact.ts';
import { printAside } from './terminal/print.ts';

export function describeFault(error: unknown): string {
  return diagnosticsOf(error)
    .map((fault) => logSafe(redact(describeDiagnostic(fault))))
    .join('\n');
}

export function printFault(error: unknown): void {
  printAside(`${describeFault(error)}\n`);
}
