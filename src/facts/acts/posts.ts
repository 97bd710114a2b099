import type { Operation } from '../calls/operation.ts';
import type { Invocation } from './invocation.ts';

const POSTING = /^(?:pr|issue|mr) (?:create|new|edit|update|comment|review|note)$/;
const PROSE_FILE = /(?:\.(?:md|markdown|txt)|(?:^|\/)[^./]+|\/tmp\.\w+)$/i;
const FILE_SUBSTITUTION = /^\$\((?:cat |< ?)["']?([^\s"'<)]+)["']?\)$/;

export interface PostReader {
  /** The bodies that the command posts in the agent's name. */
  postsOf(invocation: Invocation): string[];
  noteWrite(write: Extract<Operation, { kind: 'write' }>): void;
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
      if (invocation.command.program !== 'gh' && invocation.command.program !== 'glab') return [];
      const { texts, files } = bodiesOf(invocation);
      const resolved = texts.map((text) => {
        const path = FILE_SUBSTITUTION.exec(text)?.[1];
        return path ? contentOf(path, invocation) : text;
      });
      return [...resolved, ...files.map((path) => contentOf(path, invocation))].filter((text) => text !== '');
    },
    noteWrite({ path, mode, added, removed }) {
      const draft = drafts.get(nameOf(path));
      if (mode === 'append') keep(path, (draft ?? '') + (added ?? ''));
      else if (mode !== 'update') keep(path, added);
      else keep(path, removed && draft?.includes(removed) ? draft.replace(removed, () => added ?? '') : null);
    },
  };
}

function bodiesOf({ command: { program, args }, words, values }: Invocation): { texts: string[]; files: string[] } {
  if (words[0] === 'api') {
    const fields = values('-f', '-F', '--field', '--raw-field').filter((field) => field.startsWith('body='));
    const bodies = /\/(?:pulls|issues|merge_requests)\b/.test(words[1] ?? '')
      ? fields.map((field) => field.slice(5))
      : [];
    const isFile = (body: string) => /^@\S+$/.test(body);
    return { texts: bodies.filter((body) => !isFile(body)), files: bodies.filter(isFile).map((body) => body.slice(1)) };
  }
  if (!POSTING.test(`${words[0]} ${words[1]}`)) return { texts: [], files: [] };
  if (program === 'gh') return { texts: values('-b', '--body'), files: values('-F', '--body-file') };
  const short = args.filter((_, index) => args[index - 1] === (words[1] === 'note' ? '-m' : '-d'));
  return { texts: [...short, ...values('--description', '--message')], files: [] };
}
