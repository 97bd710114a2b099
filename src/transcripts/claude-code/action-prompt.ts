// claude-code-action wraps an issue or pull request into its prompt, in this order: anyone's text, unescaped; its own
// facts about the event; the comment that called it, if one did; its instructions. A second block may follow, which
// repeats the request from that comment or, with none, from the body.

const LONG_OPENING = /^(?:[^\n]*\n+)?<formatted_context>/;
const SHORT_OPENING = /^You were tagged on a GitHub (?:issue|pull request) via /;

const END_OF_FACTS = /\n(?:<trigger_phrase>[^\n]{0,200}<\/trigger_phrase>|<\/metadata>)(\n{1,4}<trigger_comment>\n)?/g;

export const isActionPrompt = (text: string): boolean => SHORT_OPENING.test(text) || LONG_OPENING.test(text);

/**
 * The comment that called the agent. An issue can imitate the facts and the comment, but only before the real ones,
 * unless the second block has been joined on: then any facts that have no comment may be the real ones.
 */
export function triggerComment(joined: string, blocks: readonly string[]): string | undefined {
  const own = blocks.length > 1 ? blocks.find(isActionPrompt) : undefined;
  const prompt = own ?? joined;
  let start: number | undefined;
  for (const { 0: facts, 1: opening, index } of prompt.matchAll(END_OF_FACTS)) {
    if (!opening && !own) return undefined;
    start = opening ? index + facts.length : undefined;
  }
  const end = start === undefined ? -1 : prompt.indexOf('\n</trigger_comment>', start);
  return end < 0 ? undefined : prompt.slice(start, end).trim();
}
