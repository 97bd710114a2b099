import { diagnosticsOf } from '../../engine/faults.ts';
import { describeDiagnostic, InputError } from '../../input/diagnostic.ts';
import { oneLine } from '../../reporters/log-text.ts';
import { redact } from '../../secrets/redact.ts';
import type { OwnTool } from '../../session/own-tools.ts';
import type { LiveSession } from '../live.ts';

/** Plain data, from which each host's own kind of schema is made. */
export interface ToolArgument {
  type: 'string' | 'boolean';
  description: string;
  required?: true;
}

export type ToolValues = Readonly<Record<string, unknown>>;

export interface Tool {
  name: OwnTool;
  title: string;
  description: string;
  arguments: Record<string, ToolArgument>;
  /** It writes a file. The others change nothing. */
  writes?: true;
  /** It needs only the project, and never reads the session. */
  sessionless?: true;
  /** Redacted, and short enough for a model's context. It rejects with an `InputError` that is safe to show. */
  run(live: LiveSession, values: ToolValues): Promise<string>;
}

/** Not every host checks a call against the tool's schema, and each shows the model whatever is thrown. */
export function guarded(tool: Tool): Tool {
  return {
    ...tool,
    async run(live, values) {
      try {
        checkValues(tool, values);
        return await tool.run(live, values);
      } catch (error) {
        throw new InputError(describeFault(error));
      }
    },
  };
}

const MOST_FAULTS = 10;

export function describeFault(error: unknown): string {
  const faults = diagnosticsOf(error).slice(0, MOST_FAULTS);
  return faults.map((fault) => oneLine(redact(describeDiagnostic(fault)))).join('\n');
}

function checkValues({ name, arguments: wanted }: Tool, values: ToolValues): void {
  for (const [key, { type, required }] of Object.entries(wanted)) {
    const value = values[key] ?? undefined;
    if (value === undefined ? required : typeof value !== type)
      throw new InputError(`${name} requires a ${type} '${key}' argument. Call it again with one.`);
  }
}
