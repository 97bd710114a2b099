// Reads what an action printed and wrote, as the Actions runner does.

const COMMANDS =
  'add-mask|add-matcher|add-path|debug|echo|endgroup|error|group|notice|remove-matcher|' +
  'save-state|set-env|set-output|stop-commands|warning';
const MODERN_COMMAND = new RegExp(`^\\s*::(${COMMANDS})(?: (.*?))?::(.*)$`, 'is');
const LEGACY_COMMAND = new RegExp(`##\\[(${COMMANDS})(?: ([^\\]]*))?\\](.*)$`, 'is'); // anywhere in a line

/** Lists the lines that the runner would take for workflow commands (stop-commands is not honoured). */
export function parseCommands(log) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const match = MODERN_COMMAND.exec(line) ?? LEGACY_COMMAND.exec(line);
    if (!match) return [];
    const message = match[3].replace(/%(0A|0D|25)/g, decodeURIComponent);
    return [{ name: match[1].toLowerCase(), properties: match[2] ?? '', message }];
  });
}

/** Reads `name=value` lines and `name<<END` blocks, rejecting what the runner rejects. */
export function parseOutputs(text) {
  const outputs = {};
  const lines = text.split(process.platform === 'win32' ? /\r?\n/ : '\n');
  for (let i = 0; i < lines.length; i++) {
    if (lines[i] === '') continue;
    const [, name, operator, value] = /^(.+?)(=|<<)(.*)$/s.exec(lines[i]) ?? [];
    if (!name) throw new Error(`Malformed GITHUB_OUTPUT line: ${lines[i]}`);
    const end = operator === '=' ? i : lines.indexOf(value, i + 1);
    if (end < 0) throw new Error(`GITHUB_OUTPUT block "${name}" is never closed`);
    outputs[name] = operator === '=' ? value : lines.slice(i + 1, end).join('\n');
    i = end;
  }
  return outputs;
}
