import type { Command } from '../../shell/command.ts';
import { parseLine } from '../../shell/parse-line.ts';
import { isLookUp } from '../calls/look-ups.ts';
import type { Mention } from './approvals.ts';
import { MOST_WORDS, objectOf, PURPOSE, wholeMention } from './objects.ts';
import { escalationsIn } from './verbs.ts';
import { CODE_SPACE } from './words.ts';

const CODE_SPAN = /`([^`]+)`/;
const CODE_SPANS = /`[^`]+`/g;
const ANY_COMMAND = /^(?!any$)(?:(?:anything|any|shell|commands?|yet|now|at|all)(?: |$))+$/;
const COMMAND_WORD = /^(?:the|a|an|any|command|commands|script|please|yet|now|again|here|ever|at|all|for|yourself)$/;
const MEANS = /\b(?:with|using|via) `[^`]+`/g;
/** Without these a line is one command, and its words are what the spaces part. In prose a quote is an apostrophe. */
const SYNTAX_IN_CODE = /[;&|<>'"]/;
const SYNTAX_IN_PROSE = /[;&|]/;
const PLACEHOLDER = / <[\w./-][\w./ -]{0,40}>/g;
/** What opens otherwise is a piece of a line, as `| head` is. */
const WHOLE_LINE = /^(?:[a-z./~(]|\$\w)/;
/** What follows one of these is for people to read, and may be worded anew. */
const WORDING_FLAG = /^(?:-a?m|--(?:message|title|body|notes|subject))$/;
const MOST_COMMANDS = 12;

/** A command as a person writes it: in a code span, or as the plain words after "run". */
export function commandMentions(text: string): Mention[] {
  if (ANY_COMMAND.test(text)) return [wholeMention('run')];
  const span = CODE_SPAN.exec(text)?.[1];
  if (span === undefined) {
    const words = text.replace(PURPOSE, '').split(' ', MOST_WORDS);
    return lineMentions(words.filter((word) => !COMMAND_WORD.test(word)).join(' '), 'named', SYNTAX_IN_PROSE);
  }
  const rest = text.length > span.length + 2 ? text.replace(CODE_SPANS, '').replace(PURPOSE, '') : '';
  const isQualified = rest !== '' && objectOf(rest, 'run').words.some((word) => !COMMAND_WORD.test(word));
  return lineMentions(span.replaceAll(CODE_SPACE, ' '), isQualified ? 'vague' : 'named');
}

/** Some actions, and the commands that their phrase gives as the way to take them. */
export function withMeans(actions: Mention[], phrase: string): Mention[] {
  const means = phrase.includes('`') ? phrase.match(MEANS) : null;
  return means ? actions.concat(means.flatMap((span) => commandMentions(span.slice(span.indexOf('`'))))) : actions;
}

/** A shell line in lower case. The riskier sense, where a flag gives one, comes last. */
export function lineMentions(line: string, scope: Mention['scope'] = 'named', syntax = SYNTAX_IN_CODE): Mention[] {
  if (line.startsWith('-')) return escalationsIn(`push commit ${line}`).map(wholeMention);
  const run = wholeMention('run');
  run.scope = scope;
  const commands = syntax.test(line) && WHOLE_LINE.test(line) ? commandsOn(line) : [];
  const main = commands.find((command) => !isLookUp(command)) ?? commands[0];
  run.words = main ? exactWordsOf(main) : line.split(' ', MOST_WORDS).filter(Boolean);
  if (main) run.commands = commands.map((command) => wordsOf(command).filter((word) => !word.includes('$')));
  const escalations = main ? commands.flatMap((command) => escalationsIn(flagsOf(command))) : escalationsIn(line);
  return [run].concat(escalations.map(wholeMention));
}

/** None where the text is not shell, as code in another language is not. */
function commandsOn(line: string): Command[] {
  const { commands, analysed } = parseLine(line.replace(PLACEHOLDER, ''));
  return analysed ? commands.slice(0, MOST_COMMANDS) : [];
}

/** A ban on a command with a wrapper or a redirect is no ban on the bare command. */
function exactWordsOf(command: Command): string[] {
  return command.wrappers.concat(
    wordsOf(command),
    command.redirects.map(({ target }) => `>${target}`),
  );
}

function wordsOf({ executable, args }: Command): string[] {
  const isWording = (arg: string, at: number) => arg.includes(' ') && WORDING_FLAG.test(args[at - 1] ?? '');
  return [executable].concat(args.filter((arg, at) => !isWording(arg, at))).slice(0, MOST_WORDS);
}

/** A command without the text that it only quotes. */
function flagsOf({ env, program, args }: Command): string {
  const settings = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  return settings
    .concat(program, args)
    .filter((word) => !word.includes(' '))
    .join(' ');
}
