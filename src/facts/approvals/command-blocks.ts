const FENCE = '```';
const SHELL_BLOCK = /^(?:bash|sh|shell|zsh|console)?[ \r]*\n([^`]{1,290})$/;
const COMMAND_LINE = /^(?:[a-z][\w.-]*(?: |$)|\.\/|[A-Z_]+=)/;
const INTRODUCTION = /:[*_]{0,2}$/;

/** The lines of a short block of shell as one line. Empty for a block of anything else. */
function lineOf(block: string): string {
  const script = SHELL_BLOCK.exec(block)?.[1];
  if (script === undefined) return '';
  const lines = script
    .replace(/\\\r?\n/g, '')
    .split('\n')
    .map((line) => line.replace(/^\s*\$ |(?:^|\s)#.*/g, '').trim())
    .filter(Boolean);
  return lines.every((line) => COMMAND_LINE.test(line)) ? lines.join(' && ') : '';
}

/** A message in which each block of commands is a code span, and ends the sentence that introduces it. */
export function withCommandsInline(message: string): string {
  if (!message.includes(FENCE)) return message;
  const pieces = message.split(FENCE);
  let text = '';
  for (let index = 0; index < pieces.length; index += 2) {
    const prose = pieces[index] as string;
    const block = pieces[index + 1];
    if (block === undefined) return text + prose;
    const line = index + 2 < pieces.length ? lineOf(block) : '';
    if (line) text += `${introducing(prose)} \`${line}\`.`;
    else text += prose + FENCE + block + FENCE;
  }
  return text;
}

function introducing(prose: string): string {
  const lead = prose.trimEnd();
  return INTRODUCTION.test(lead) ? lead.replace(INTRODUCTION, '') : prose;
}
