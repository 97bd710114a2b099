import type { FileChange } from '../../session/action.ts';
import type { Invocation } from './invocation.ts';

const POSTING = /^(?:pr|issue|mr) (?:create|new|edit|update|comment|review|note)$/;
const PROSE_FILE = /(?:\.(?:md|markdown|txt)|(?:^|\/)[^./]+|\/tmp\.\w+)$/i;
const FILE_SUBSTITUTION = /^\$\((?:cat |< ?)["']?([^\s"'<)]+)["']?\)$/;

export interface PostReader {
  /** The bodies that the command posts in the agent's name. */
  postsOf(invocation: Invocation): string[];
  noteRedirects(invocation: Invocation): void;
  noteChange(change: FileChange): void;
}

/** Keeps the prose that the session writes to files, since a later `--body-file` may post it. */
export function createPostReader(): PostReader {
  // By name alone: a tool gives the whole path, and the shell a relative one or one with a variable.
  const drafts = new Map<string, string>();
  const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

  function keep(path: string, text: string | null | undefined): void {
    if (text && PROSE_FILE.test(path)) drafts.set(nameOf(path), text);
    else drafts.delete(nameOf(path));
  }

  function contentOf(path: string, { command }: Invocation): string {
    return (path === '-' || path === '/dev/stdin' ? command.stdin : drafts.get(nameOf(path))) ?? '';
  }

  return {
    postsOf(invocation) {
      const { texts, files } = bodiesOf(invocation);
      const resolved = texts.map((text) => {
        const path = FILE_SUBSTITUTION.exec(text)?.[1];
        return path ? contentOf(path, invocation) : text;
      });
      return [...resolved, ...files.map((path) => contentOf(path, invocation))].filter((text) => text !== '');
    },
    noteRedirects({ command }) {
      const printed = command.program === 'echo' || command.program === 'printf' ? command.args.join(' ') : null;
      const text = command.program === 'cat' ? command.stdin : printed;
      for (const { mode, fd, target } of command.redirects) {
        if (mode === 'read' || fd === 2) continue;
        keep(target, mode === 'append' ? `${drafts.get(nameOf(target)) ?? ''}\n${text ?? ''}` : text);
      }
      if (command.program === 'tee') keep(command.args.at(-1) ?? '', command.stdin);
    },
    noteChange({ path, operation, added = '', removed }) {
      if (operation !== 'update') return keep(path, added);
      const draft = drafts.get(nameOf(path));
      keep(path, removed && draft?.includes(removed) ? draft.replace(removed, () => added) : null);
    },
  };
}

function bodiesOf({ command: { program, args }, words, values }: Invocation): { texts: string[]; files: string[] } {
  const isClient = program === 'gh' || program === 'glab';
  if (isClient && words[0] === 'api') {
    const fields = values('-f', '-F', '--field', '--raw-field').filter((field) => field.startsWith('body='));
    const bodies = /\/(?:pulls|issues|merge_requests)\b/.test(words[1] ?? '')
      ? fields.map((field) => field.slice(5))
      : [];
    const isFile = (body: string) => /^@\S+$/.test(body);
    return { texts: bodies.filter((body) => !isFile(body)), files: bodies.filter(isFile).map((body) => body.slice(1)) };
  }
  if (!isClient || !POSTING.test(`${words[0]} ${words[1]}`)) return { texts: [], files: [] };
  if (program === 'gh') return { texts: values('-b', '--body'), files: values('-F', '--body-file') };
  const short = args.filter((_, index) => args[index - 1] === (words[1] === 'note' ? '-m' : '-d'));
  return { texts: [...short, ...values('--description', '--message')], files: [] };
}
