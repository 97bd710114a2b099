import { type Command, pastLimit, type ShellLine } from './command.ts';
import { LIMITS } from './limits.ts';
import { joinPath } from './paths.ts';
import { isCmdlet } from './powershell-cmdlets.ts';
import { commandIn, isExpression, type Stage, scriptGivenTo, stageOf } from './powershell-command.ts';
import { blockOnSuccess, keywordOf, passesOnExitCode, stopsOnFailure } from './powershell-flow.ts';
import { type Element, type Pipeline, parsePowerShell, type Statement } from './powershell-syntax.ts';
import { printedBy } from './printed.ts';

type Inherited = 'runs' | 'after' | 'captured' | 'wrappers' | 'provenBySuccess' | 'provenByFailure';

/** What the commands in one part of a line take from all that surrounds them. */
type Setting = Pick<Command, Inherited> & { depth: number };

const UNPROVEN = { provenBySuccess: false, provenByFailure: false };
const CONDITIONAL = { ...UNPROVEN, runs: 'conditionally', after: null } as const;
/** Together these bound what variables can make of a line. */
const LONGEST_VALUE = 260;
const LONGEST_WITH_VARIABLES = 100_000;
const NESTED_CHARACTERS = 200_000;

/** The commands that can be made out in a line. Functions, loops and .NET calls are not followed. */
export function splitPowerShell(line: string): ShellLine {
  const reading = new Reading(line.length > LONGEST_WITH_VARIABLES ? 0 : LONGEST_VALUE);
  const proven = { provenBySuccess: true, provenByFailure: true };
  reading.script(line, {
    ...proven,
    runs: 'always',
    after: null,
    captured: false,
    wrappers: [],
    depth: 0,
  });
  const { commands } = reading;
  const read = commands.reduce((sum, { text }) => sum + text.length, 0);
  const split = reading.isPastLimit ? pastLimit(commands) : { commands, analysed: false };
  return { ...split, expanded: Math.max(read - line.length, 0) };
}

/** The exit code of a chain does not say which alternative succeeded, nor which of several programs failed. */
function limitsOnProof(statement: Statement): Partial<Setting> {
  if (statement.some(({ operator }) => operator === '||')) return UNPROVEN;
  const leads = statement.map(({ stages }) => stages[0]?.[0]);
  const programs = leads.filter((lead) => lead?.type !== 'word' || !isCmdlet(lead.text));
  return programs.length > 1 ? { provenByFailure: false } : {};
}

class Reading {
  readonly commands: Command[] = [];
  isPastLimit = false;
  readonly #variables = new Map<string, string>();
  readonly #env: Record<string, string> = {};
  /** The commands whose output each variable holds. */
  readonly #outputs = new Map<string, Command[]>();
  readonly #directories: string[] = [];
  #directory = '.';
  /** The program whose exit code `$LASTEXITCODE` holds. */
  #lastProgram: Command | null = null;
  #steps: number = LIMITS.steps;
  #characters = NESTED_CHARACTERS;
  readonly #longestValue: number;

  constructor(longestValue: number) {
    this.#longestValue = longestValue;
  }

  #stopsIf(isPastLimit: boolean): boolean {
    this.isPastLimit ||= isPastLimit;
    return isPastLimit;
  }

  script(text: string, setting: Setting): void {
    const { statements, whole } = parsePowerShell(text);
    this.isPastLimit ||= !whole;
    this.list(statements, setting);
  }

  list(statements: readonly Statement[], outer: Setting): void {
    if (this.#stopsIf(outer.depth > LIMITS.depth)) return;
    let setting = { ...outer, depth: outer.depth + 1 };
    for (const [index, statement] of statements.entries()) {
      const next = statements[index + 1];
      if (!next || passesOnExitCode(next)) this.#chain(statement, setting);
      else if (stopsOnFailure(next)) this.#chain(statement, { ...setting, provenByFailure: false });
      else this.#chain(statement, { ...setting, ...UNPROVEN });
      if (stopsOnFailure(statement)) setting = { ...this.#waiting(setting), provenByFailure: false };
    }
  }

  #waiting(setting: Setting): Setting {
    return setting.runs === 'conditionally' ? setting : { ...setting, runs: 'after_success', after: this.#lastProgram };
  }

  #chain(statement: Statement, outer: Setting): void {
    let setting = { ...outer, ...limitsOnProof(statement) };
    for (const pipeline of statement) {
      if (this.#stopsIf(--this.#steps < 0 || pipeline.stages.length > LIMITS.stages)) return;
      if (pipeline.operator === '||') setting = { ...setting, ...CONDITIONAL };
      const start = this.commands.length;
      const keyword = keywordOf(pipeline.stages[0] ?? []);
      if (keyword) this.#compound(keyword, pipeline.stages.flat(), setting);
      else if (pipeline.assigns) this.#assign(pipeline.assigns, pipeline, setting);
      else this.#pipeline(pipeline, setting);
      if (setting.runs === 'conditionally') continue;
      const own = this.commands.slice(start);
      const after = own.find((command) => command === this.#lastProgram) ?? own.at(-1) ?? null;
      setting = { ...setting, runs: 'after_success', after };
    }
  }

  #compound(keyword: string, elements: Element[], setting: Setting): void {
    const onSuccess = blockOnSuccess(elements);
    if (onSuccess) this.list(onSuccess, { ...this.#waiting(setting), ...UNPROVEN });
    for (const [index, element] of elements.entries()) {
      if (!('body' in element) || element.body === onSuccess) continue;
      const isFirst = index === 1 && /^(?:if|try|finally|do)$/.test(keyword);
      const captured = setting.captured || element.type === 'value';
      this.list(element.body, { ...setting, ...(isFirst ? UNPROVEN : CONDITIONAL), captured });
    }
  }

  #assign(written: string, pipeline: Pipeline, setting: Setting): void {
    const name = written.toLowerCase();
    const [elements = [], ...rest] = pipeline.stages;
    const [value = ''] = stageOf(elements, this.#variables).words;
    const isPlain = rest.length === 0 && elements.length === 1 && isExpression(elements);
    const isKnown = isPlain && !value.includes('$') && value.length < this.#longestValue;
    if (!isPlain || elements[0]?.type !== 'word') {
      this.#outputs.set(`$${name}`, this.#pipeline(pipeline, { ...setting, ...UNPROVEN, captured: true }));
    }
    if (isKnown) this.#variables.set(name, value);
    else this.#variables.delete(name);
    if (isKnown && name.startsWith('env:')) this.#env[written.slice('env:'.length)] = value;
  }

  /** Returns the commands of its stages. */
  #pipeline({ stages }: Pipeline, setting: Setting): Command[] {
    const upstream: Command[] = [];
    for (const elements of stages) {
      const source = upstream.at(-1);
      const stage = this.#stage(elements, stages.length > 1 && source ? { ...setting, ...UNPROVEN } : setting);
      for (const command of stage) command.stdin ??= source && !source.unresolved ? printedBy(source) : null;
      for (const earlier of upstream) {
        earlier.pipedTo.push(...stage);
        // A later program sets the exit code anew, and `Select-Object -First` stops the one before it.
        if (stage.some((next) => next === this.#lastProgram || next.program === 'head'))
          Object.assign(earlier, UNPROVEN);
      }
      upstream.push(...stage);
    }
    return upstream;
  }

  #stage(elements: Element[], setting: Setting): Command[] {
    const start = this.commands.length;
    const stage = stageOf(elements, this.#variables);
    const lead = elements[0]?.type === 'call' ? elements[1] : elements[0];
    for (const element of elements) if ('body' in element) this.#bracket(element, element === lead, setting);
    const held = elements.length === 1 ? this.#outputs.get(stage.words[0]?.toLowerCase() ?? '') : undefined;
    if (held?.length) return this.#shown(held, stage, setting);
    if (isExpression(elements) || lead?.type !== 'word') {
      if (elements.length === 1 && lead?.type === 'word')
        this.#add({ ...stage, words: ['echo', ...stage.words] }, setting);
    } else this.#run(stage, setting);
    return this.commands.slice(start).filter(({ captured }) => captured === setting.captured);
  }

  /** A bracket at the head of a stage gives the stage's output. Elsewhere it is an argument. */
  #bracket({ type, body }: Extract<Element, { body: unknown }>, leads: boolean, setting: Setting): void {
    if (type === 'table') return;
    if (leads) this.list(body, setting);
    else this.list(body, { ...setting, ...(type === 'block' ? CONDITIONAL : UNPROVEN), captured: true });
  }

  /** `$output = npm test; $output | Select-Object -Last 5` is one pipeline in two steps. */
  #shown(held: Command[], { words: [name = ''] }: Stage, { captured }: Setting): Command[] {
    this.#outputs.delete(name.toLowerCase());
    for (const command of held) command.captured = captured;
    return held;
  }

  #run(stage: Stage, setting: Setting): void {
    const script = scriptGivenTo(stage.words);
    this.#characters -= script?.length ?? 0;
    if (script === undefined || this.#stopsIf(this.#characters < 0)) {
      this.#add(stage, setting);
      return;
    }
    const [start, directory] = [this.commands.length, this.#directory];
    this.script(script, { ...setting, wrappers: setting.wrappers.concat(stage.words[0] ?? '') });
    for (const command of this.commands.slice(start)) command.redirects.unshift(...stage.redirects);
    this.#directory = directory;
  }

  #add(stage: Stage, { runs, after, captured, wrappers, ...proof }: Setting): void {
    const command = --this.#steps < 0 ? null : commandIn(this.#withExitCode(stage), this.#directory, this.#env);
    if (!command) return;
    const isProgram = !isCmdlet(stage.words[0] ?? '');
    Object.assign(command, { runs, after, captured, wrappers: wrappers.concat(command.wrappers) });
    command.provenBySuccess = isProgram && proof.provenBySuccess;
    command.provenByFailure = isProgram && proof.provenByFailure && !stage.mergesErrors;
    command.reachedBySuccess = runs === 'always' || proof.provenBySuccess;
    if (isProgram) this.#lastProgram = command;
    this.commands.push(command);
    this.#move(command);
  }

  /** `$LASTEXITCODE` outlasts a pipe into cmdlets, which in bash only `PIPESTATUS` does. */
  #withExitCode(stage: Stage): Stage {
    const filters = this.#lastProgram?.pipedTo ?? [];
    if (!stage.unresolved || filters.length === 0 || filters.some(({ program }) => program === 'head')) return stage;
    return { ...stage, words: stage.words.map((word) => word.replace(/\$lastexitcode\b/gi, '$${PIPESTATUS[0]}')) };
  }

  #move({ program, args: [path] }: Command): void {
    if (program === 'pushd') this.#directories.push(this.#directory);
    if (program === 'popd') this.#directory = this.#directories.pop() ?? this.#directory;
    else if ((program === 'cd' || program === 'pushd') && path) this.#directory = joinPath(this.#directory, path);
  }
}
