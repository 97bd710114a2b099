import { SCRIPT } from './paths.ts';
import { moduleNamed, pathNamed, type Reference } from './reference.ts';

const QUOTED = /(\b(?:from|import|require)[\s(]{0,80})?(['"`])(?=([^\s'"`][^\n'"`]{0,300})\2)/g;
const WORD = /[\w@~.\\/-]+/g;
const RUNNER =
  /\b(?:node|nodemon|tsx|ts-node|vite-node|babel-node|bun|deno|zx|pm2|electron|k6)["',]{0,2} ([^\n;&|`]{1,300})/g;
/** Room for a preloaded module before the script, but not for the rest of a sentence about Node. */
const MAX_ARGUMENTS = 3;
/** `src/users.create` is the export `create` of `src/users`. */
const HANDLER = /handler["']?[ \t]{0,40}[:=][ \t]{0,4}["']?([\w./-]{1,300})\.\w/gi;
const COMMENT = /<!--[\s\S]*?(?:-->|$(?![\s\S]))|^[ \t]{0,80}(?:#|\/\/).*/gm;

/** Every name that a script or a component seems to give, found without parsing it. */
export function namesInCode(text: string): Reference[] {
  const quoted = [...text.matchAll(QUOTED)].flatMap(([, keyword, , name = '']) => {
    if (keyword) return moduleNamed(name);
    return name.includes('.') || name.includes('/') ? [...moduleNamed(name), ...namesInString(name)] : [];
  });
  return [...quoted, ...handlersIn(text)];
}

/** What a string names when it is a path or a command. */
export function namesInString(value: string): Reference[] {
  if (value.includes(' ')) return namesInCommands(value);
  return (value.includes('/') || SCRIPT.test(value)) && !value.includes('*') ? pathNamed(value) : [];
}

/** Every path in a file that exists to say what is run: a workflow, a Dockerfile, a page. */
export function namesInManifest(text: string): Reference[] {
  const live = withoutComments(text);
  const paths = (live.match(WORD) ?? []).filter((word) => word.includes('/') || SCRIPT.test(word));
  return [...paths.flatMap(pathNamed), ...namesInCommands(live), ...handlersIn(live)];
}

/** What `node` and its like are told to run. */
export function namesInCommands(text: string): Reference[] {
  return [...text.matchAll(RUNNER)].flatMap(([, rest = '']) => {
    const words = (rest.match(WORD) ?? []).filter((word) => !/^(?:-|(?:run|watch|start)$)/.test(word));
    return words
      .slice(0, MAX_ARGUMENTS)
      .filter((word, index) => index === 0 || SCRIPT.test(word))
      .flatMap(pathNamed);
  });
}

export function handlersIn(text: string): Reference[] {
  return [...text.matchAll(HANDLER)].flatMap(([, name = '']) => pathNamed(name));
}

export function withoutComments(text: string): string {
  return text.replace(COMMENT, '');
}
