import { type Diagnostic, InputError } from '../input/diagnostic.ts';
import { redact } from '../secrets/redact.ts';
import { VERSION } from './version.ts';

export function diagnosticsOf(error: unknown, file: string | null = null): Diagnostic[] {
  if (error instanceof InputError) return error.diagnostics;
  const cause = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
  return [
    {
      severity: 'error',
      file,
      message: `agent-governance ${VERSION} failed unexpectedly (${cause}). Please report this bug.`,
    },
  ];
}

export function redactedDiagnostic(item: Diagnostic): Diagnostic {
  return { ...item, file: item.file && redact(item.file), message: redact(item.message) };
}
