import { type Fields, fieldsOf } from '../../transcripts/json/value.ts';

/** The keys of a definition that limit its tools. */
export const LIMIT_KEYS = ['tools', 'disallowedTools', 'permission', 'permissions'];

const WRITING_TOOL = /^(?:\*|all|write|(?:multi|notebook)?edit|(?:apply_)?patch)(?:\(|$)/;
const LOOKING_TOOL = /^(?:read|grep|glob)$/;
const EVERY_PATH = /^\*{1,2}(?:\/\*{1,2})?$/;

/** Whether a definition leaves its agent no tool that writes files. The shell does not count as one. */
export function forbidsWriting({ tools, disallowedTools, permission, permissions }: Fields): boolean {
  const [granted, withheld] = [namesIn(tools), namesIn(disallowedTools)];
  const switches = fieldsOf(tools);
  const isWithheld = (tool: string) => withheld.includes(tool) || (switches[tool] ?? switches['*']) === false;
  if (isWithheld('write') && isWithheld('edit')) return true;
  if (deniesEditing(permission) || deniesEditing(permissions)) return true;
  // An agent that has only a shell is meant to work through it.
  return (
    granted.some((tool) => LOOKING_TOOL.test(tool)) &&
    granted.every((tool) => isWithheld(tool) || !WRITING_TOOL.test(tool))
  );
}

function namesIn(list: unknown): string[] {
  const text = Array.isArray(list) ? list.join() : list;
  // The pattern in `Bash(git add *)` is not a tool's name.
  return typeof text === 'string'
    ? text
        .toLowerCase()
        .replace(/\([^()]*\)/g, '()')
        .split(/[\s,]+/)
    : [];
}

/** OpenCode's `edit` permission covers every tool that writes. Any path that is left open makes the agent a writer. */
function deniesEditing(permission: unknown): boolean {
  const rules = fieldsOf(permission);
  const edit = rules.edit ?? rules['*'] ?? permission;
  if (edit === 'deny') return true;
  const paths = Object.entries(fieldsOf(edit));
  return paths.some(([glob]) => EVERY_PATH.test(glob)) && paths.every(([, effect]) => effect === 'deny');
}
