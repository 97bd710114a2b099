import * as z from 'zod';
import type { Tool, ToolArgument } from '../guard/tools/tool.ts';
import { TOOLS } from '../guard/tools/tools.ts';
import type { HostTool } from './host.ts';
import type { Project } from './project.ts';

export function toolsFor(project: Project): Record<string, HostTool> {
  return Object.fromEntries(TOOLS.map((tool) => [tool.name, hostTool(tool, project)]));
}

function hostTool(tool: Tool, project: Project): HostTool {
  return {
    description: tool.description,
    args: Object.fromEntries(Object.entries(tool.arguments).map(([name, argument]) => [name, schemaOf(argument)])),
    execute: async (values, { sessionID }) => tool.run(await project.sessionOf(sessionID), values),
  };
}

/** OpenCode takes JSON Schema too, but then makes every argument a required one. */
function schemaOf({ type, description, required }: ToolArgument): object {
  const value = type === 'string' ? z.string() : z.boolean();
  return (required ? value : value.optional()).describe(description);
}
