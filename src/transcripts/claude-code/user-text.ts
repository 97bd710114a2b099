import type { Marker } from '../../session/event.ts';
import { type Fields, fieldsOf, listOf, textOf } from '../json/value.ts';
import { tagContent, withoutTags } from '../tags.ts';
import { isActionPrompt, triggerComment } from './action-prompt.ts';

export interface Speech {
  kind: 'prompt' | 'command' | 'command_body' | Marker['kind'];
  text: string;
}

interface Setting {
  isSubagent: boolean;
  afterCommand: boolean;
}

/** Put around or beside a person's words by the host, an editor or a program that drives it. */
const ASIDES = [
  'system-reminder',
  'system_instruction',
  'system-instruction',
  'ide_opened_file',
  'ide_selection',
  'ide_diagnostics',
  'user-prompt-submit-hook',
];

const INJECTED_TAGS = [
  'task-notification',
  'bash-notification',
  'agent-notification',
  'teammate-message',
  'local-command-(?:stdout|stderr|caveat)',
];
const INJECTED_OPENINGS = [
  `<(?:${INJECTED_TAGS.join('|')})[ >]`,
  'Caveat: The messages below were generated',
  String.raw`\w+ hook feedback:`,
  'Unknown (?:skill|slash command): ',
];
const INJECTED = new RegExp(`^(?:${INJECTED_OPENINGS.join('|')})`);
const INTERRUPTION = /^\[Request interrupted by user[^\]\n]{0,40}\]/;
const SUMMARY_OPENING = 'This session is being continued from a previous conversation';

/** Who speaks in a text that has the user's role. Often it is no person. */
export function speechOf(whole: string, record: Fields, setting: Setting): Speech[] {
  const text = whole.trim();
  if (record.isCompactSummary === true || text.startsWith(SUMMARY_OPENING)) return [{ kind: 'compaction', text }];
  const interruption = INTERRUPTION.exec(text)?.[0];
  if (interruption) {
    const rest = text.slice(interruption.length).trim();
    return [{ kind: 'interruption', text: interruption }, ...(rest ? wordsOf(rest, record, setting) : [])];
  }
  return wordsOf(text, record, setting);
}

function wordsOf(whole: string, record: Fields, { isSubagent, afterCommand }: Setting): Speech[] {
  const injected: Speech[] = [{ kind: 'injected', text: whole }];
  const text = withoutTags(whole, ASIDES);
  const speaker = fieldsOf(record.origin).kind ?? 'human';
  if (isSubagent || speaker !== 'human' || !text || INJECTED.test(text)) return injected;
  if (record.isMeta === true || record.isSynthetic === true) {
    // A skill that the agent loaded for itself expands in the same way as one that a person called.
    return afterCommand && !record.sourceToolUseID ? [{ kind: 'command_body', text }] : injected;
  }
  if (text.startsWith('<command-')) return commandOf(text) ?? injected;
  if (text.startsWith('<bash-')) return [{ kind: 'user_shell', text: userShellOf(text) }];
  return isActionPrompt(text) ? [...injected, triggerOf(whole, record)] : [{ kind: 'prompt', text }];
}

function commandOf(text: string): Speech[] | undefined {
  const name = tagContent(text, 'command-name');
  if (!name) return undefined;
  const typed = `${name.startsWith('/') ? '' : '/'}${name} ${tagContent(text, 'command-args') ?? ''}`;
  return [{ kind: 'command', text: typed.trim() }];
}

function userShellOf(text: string): string {
  const command = tagContent(text, 'bash-input');
  const lines = [command && `$ ${command}`, tagContent(text, 'bash-stdout'), tagContent(text, 'bash-stderr')];
  return lines.filter(Boolean).join('\n');
}

/** Of claude-code-action's prompt, only the comment that called it is known to be the person's. */
function triggerOf(prompt: string, record: Fields): Speech {
  const blocks = listOf(fieldsOf(record.message).content).map((block) => textOf(fieldsOf(block).text));
  const text = triggerComment(prompt, blocks);
  return text ? { kind: 'prompt', text } : { kind: 'unseen_prompt', text: '' };
}
