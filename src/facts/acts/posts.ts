import { fileNameOf } from '../../shell/paths.ts';
import type { Operation } from '../calls/operation.ts';
import { textAfter } from '../calls/text-after.ts';
import type { Invocation } from './invocation.ts';
import { isForgeClient } from './programs.ts';

const POSTING = /^(?:pr|issue|mr) (?:create|new|edit|update|comment|review|note)$/;
const PROSE_FILE = /(?:\.(?:md|markdown|txt)|(?:^|\/)[^./]+|\/tmp\.\w+)$/i;
const FILE_SUBSTITUTION = /^\$\((?:cat |< ?)["']?([^\s"'<)]+)["']?\)$/;

type Write = Extract<Operation, { kind: 'write' }>;

export interface PostReader {
  /** The bodies that the command posts in the agent's name. */
  postsOf(invocation: Invocation): string[];
  noteWrite(write: Write): void;
}

/** Keeps the prose that the session writes to files, since a later `--body-file` may post it. */
export function createPostReader(): PostReader {
  // By name alone: a tool gives the whole path, and the shell a relative one or one with a variable.
  const drafts = new Map<string, string>();
  const unread: Write[] = [];

  function read(write: Write): void {
    const name = fileNameOf(write.path);
    const withSlash = write.path.slice(-name.length - 1);
    const text = PROSE_FILE.test(withSlash) && textAfter(drafts.get(name) ?? '', write);
    if (text) drafts.set(name, text);
    else drafts.delete(name);
  }

  function contentOf(path: string, { command }: Invocation): string {
    unread.splice(0).forEach(read);
    return (path === '-' || path === '/dev/stdin' ? command.stdin : drafts.get(fileNameOf(path))) ?? '';
  }

  return {
    postsOf(invocation) {
      if (!isForgeClient(invocation.command)) return [];
      const { texts, files } = bodiesOf(invocation);
      if (texts.length + files.length === 0) return [];
      const resolved = texts.map((text) => {
        const path = FILE_SUBSTITUTION.exec(text)?.[1];
        return path ? contentOf(path, invocation) : text;
      });
      return [...resolved, ...files.map((path) => contentOf(path, invocation))].filter((text) => text !== '');
    },
    noteWrite: (write) => unread.push(write),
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
