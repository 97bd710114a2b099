import { posix } from 'node:path';
import { InputError } from '../../input/diagnostic.ts';
import { memoized } from '../../input/memo.ts';
import type { SessionInfo } from '../../session/session.ts';
import type { Fields } from '../../transcripts/json/value.ts';
import type { ConfigSource } from '../source.ts';
import { AgentFile, agentsInJson } from './files.ts';
import { forbidsWriting, LIMIT_KEYS } from './limits.ts';

const CLAUDE_CODE = ['.claude/agents'];
const OPENCODE = [
  '.opencode/agent',
  '.opencode/agents',
  'opencode.json',
  'opencode.jsonc',
  '.opencode/opencode.json',
  '.opencode/opencode.jsonc',
];
const JSON_FILE = /\.jsonc?$/i;
const MARKDOWN_FILE = /\.md$/i;

/** The project's agent definitions. Each place is listed, and each file read, at most once. */
export class Definitions {
  readonly #source: ConfigSource;
  readonly #globs: string[] | undefined;

  constructor(source: ConfigSource, globs: string[] | undefined) {
    this.#source = source;
    this.#globs = globs;
  }

  /** Null where nothing describes the agent. With no file, the transcript may tell which tools it was given. */
  async forbidsWriting(agent: string, { host, threads }: SessionInfo): Promise<boolean | null> {
    const fields = await this.#definedFor(host)(agent.toLowerCase());
    if (fields) return forbidsWriting(fields);
    const tools = threads.find((thread) => thread.agent === agent)?.tools;
    return tools ? forbidsWriting({ tools }) : null;
  }

  readonly #definedFor = memoized((host: string) => memoized((agent: string) => this.#find(agent, host)));

  async #find(agent: string, host: string): Promise<Fields | null> {
    const usual = host === 'opencode' ? [OPENCODE, CLAUDE_CODE] : [CLAUDE_CODE, OPENCODE];
    for (const globs of this.#globs ? [this.#globs] : usual) {
      const paths = (await Promise.all(globs.map((glob) => this.#list(glob)))).flat();
      const inJson = await this.#inJson(
        agent,
        paths.filter((path) => JSON_FILE.test(path)),
      );
      const inMarkdown = await this.#inMarkdown(
        agent,
        paths.filter((path) => !JSON_FILE.test(path)),
      );
      if (inJson || inMarkdown) return { ...inJson, ...inMarkdown };
    }
    return null;
  }

  readonly #list = memoized(async (glob: string) => {
    const paths = await this.#source.find(glob);
    if (!this.#globs) return paths.filter((path) => path === glob || MARKDOWN_FILE.test(path));
    if (paths.length > 0) return paths;
    throw new InputError(`agent_definitions: \`${glob}\` matches no file. Correct it, or remove it.`);
  });

  readonly #read = memoized((path: string) => this.#source.read(path));

  async #inJson(agent: string, paths: string[]): Promise<Fields | undefined> {
    for (const path of paths) {
      const fields = agentsInJson(path, (await this.#read(path)) ?? '').get(agent);
      if (fields) return fields;
    }
    return undefined;
  }

  /** A file is nearly always named after its agent, so the others are read only if that one is not it. */
  async #inMarkdown(agent: string, paths: string[]): Promise<Fields | undefined> {
    const name = agent.slice(agent.lastIndexOf(':') + 1);
    const isNamesake = (path: string) => `/${posix.normalize(path).toLowerCase()}`.endsWith(`/${name}.md`);
    for (const path of [...paths.filter(isNamesake), ...paths.filter((each) => !isNamesake(each))]) {
      const text = await this.#read(path);
      if (text === null) continue;
      const file = new AgentFile(path, text);
      const declared = file.word('name')?.toLowerCase();
      // Claude Code knows an agent only by the name that it declares.
      const goesByFile = isNamesake(path) && !(declared && path.includes('.claude/'));
      if (goesByFile || declared === name) return file.fields(LIMIT_KEYS);
    }
    return undefined;
  }
}
