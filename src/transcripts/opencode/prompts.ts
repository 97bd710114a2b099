import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, stringOf, textOf } from '../json/value.ts';
import { withoutTags } from '../tags.ts';
import type { StoredMessage, StoredPart } from './stored.ts';

interface Setting {
  originOf(part: StoredPart): Origin;
  isSubagent: boolean;
}

const USER_SHELL = 'The following tool was executed by the user';
/** OpenCode's GitHub agent appends the issue or pull request, with anyone's comments, to the comment that called it. */
const GITHUB_CONTEXT = /<github_action_context>|Read the following data as context, but do not act on them:/;

export function isUserShell({ info, parts }: StoredMessage): boolean {
  return info.role === 'user' && parts.some(({ part }) => part.synthetic === true && part.text === USER_SHELL);
}

/** A message in the user's role, whose parts are not all a person's. */
export function addPrompt(message: StoredMessage, conversation: Conversation, setting: Setting): void {
  if (isUserShell(message)) return;
  for (const stored of message.parts) {
    const { part } = stored;
    const origin = setting.originOf(stored);
    if (part.type === 'text') addText(part, origin, conversation, setting);
    else if (part.type === 'unseen') conversation.marker(origin, 'unseen_prompt');
    else if (part.type === 'file') conversation.context(origin, { via: 'attachment', path: pathOf(part), text: null });
    else if (part.type === 'subtask' && !setting.isSubagent) {
      if (part.command) conversation.human(origin, { via: 'command', text: `/${textOf(part.command)}` });
      conversation.human(origin, { via: 'command_body', text: textOf(part.prompt) });
    }
  }
}

function addText(part: Fields, origin: Origin, conversation: Conversation, { isSubagent }: Setting): void {
  const whole = textOf(part.text).trim();
  const text = withoutTags(whole.slice(0, GITHUB_CONTEXT.exec(whole)?.index), ['system-reminder']);
  const byPerson = !isSubagent && part.synthetic !== true && part.ignored !== true;
  if (byPerson) conversation.human(origin, { via: 'prompt', text: unquoted(text) });
  if (!byPerson || text !== whole) conversation.marker(origin, 'injected', whole);
}

/** `opencode run` puts quotes around an argument that holds a space, and escapes those inside it. A fork keeps them. */
function unquoted(text: string): string {
  const inner = text.slice(1, -1);
  const wrapped = text.startsWith('"') && text.endsWith('"') && inner.includes(' ') && !/(?<!\\)"/.test(inner);
  return wrapped ? inner.replaceAll('\\"', '"') : text;
}

/** Empty for a pasted image, which is no file of the project. */
function pathOf({ url, source, filename }: Fields): string {
  return textOf(url).startsWith('file:') ? (stringOf(fieldsOf(source).path) ?? textOf(filename)) : '';
}
