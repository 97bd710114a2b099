/** How the live guard opens an objection to what the agent said. The gate knows one in a transcript by this. */
export const OBJECTIONS = {
  stop: 'agent-governance: what ran does not support what was said in this turn.',
  todosDenied: 'agent-governance: the todo list was not changed.',
  todosReminded: 'agent-governance: this change to the todo list lacks evidence.',
} as const;

export function opensWithObjection(text: string): boolean {
  return Object.values(OBJECTIONS).some((opening) => text.startsWith(opening));
}
