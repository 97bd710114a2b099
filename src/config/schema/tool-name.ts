import { COMMON_TOOL_NAMES } from '../../facts/policy/tool-names.ts';
import { listOf, text } from './values.ts';

/** With a letter dropped, a shorter name is another word: `task` and `ask`. */
const SHORTEST_TO_DROP_FROM = 5;

/** The name with a letter swapped with the next, doubled or dropped. */
function slipsOf(name: string): string[] {
  return [...name].flatMap((letter, index) => {
    const [before, after] = [name.slice(0, index), name.slice(index + 1)];
    const slips = [before + after.slice(0, 1) + letter + after.slice(1), before + letter + letter + after];
    return name.length >= SHORTEST_TO_DROP_FROM ? [...slips, before + after] : slips;
  });
}

/** A host may call a tool anything, so only a plain slip of a common name is refused. It would forbid nothing. */
export const toolName = text.superRefine((name, context) => {
  const typed = name.toLowerCase();
  const meant = COMMON_TOOL_NAMES.find((common) => common !== typed && slipsOf(common).includes(typed));
  if (meant) context.addIssue({ code: 'custom', message: `There is no tool "${name}". Did you mean "${meant}"?` });
});

export const toolNames = listOf(toolName);
