import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  evaluate,
  openArtifacts
} from "./chunks/validation-registry.js";
import "./chunks/validation-reader.js";
import {
  READERS,
  RULES,
  errorReport,
  folderSource,
  loadConfig,
  openTranscripts,
  readBytes,
  render
} from "./chunks/engine-rule-plan.js";
import "./chunks/transcripts-json-value.js";
import {
  defineRule,
  ruleIdOf
} from "./chunks/config-percent.js";
import {
  InputError
} from "./chunks/input-diagnostic.js";
import "./chunks/runtime.js";

// src/library/transcript-reader.ts
function readerFor(own) {
  return {
    host: own.name,
    identify({ file, text, modifiedAt }) {
      if (!own.detect(text)) return [];
      return [{ file, format: own.name, id: file.name, richness: 0, order: 0, workspace: null, activeAt: modifiedAt }];
    },
    read([{ file }], conversation) {
      const { workspace, agent, events } = transcriptIn(file, own);
      conversation.workspace = workspace ?? null;
      conversation.agent = agent ?? conversation.agent;
      conversation.keepsHumanWords = events.some(({ type }) => type === "human");
      for (const [index, event] of events.entries()) {
        const place = { file: file.name, line: event.line ?? null };
        addEvent(conversation, event, { key: String(index), place, time: event.time ?? null });
      }
    }
  };
}
function transcriptIn(file, reader) {
  const text = new TextDecoder().decode(readBytes(file.path, file.name));
  try {
    return reader.read(text);
  } catch (error) {
    throw new InputError(`The reader ${reader.name} cannot read this: ${error}`, { file: file.name });
  }
}
function addEvent(conversation, event, origin) {
  if (event.type === "call") {
    const { tool, action, exitCode = null, output = "", permission = "unknown" } = event;
    const call = conversation.call(origin, {
      tool,
      action,
      input: action,
      batch: origin.key,
      cwd: conversation.workspace
    });
    Object.assign(call, { status: event.status ?? (exitCode ? "failed" : "ok"), permission, output, exitCode });
  } else if (event.type === "human") conversation.human(origin, { text: event.text, via: "prompt" });
  else conversation.message(origin, event.text);
}

// src/library/evaluate.ts
function evaluate2(options) {
  return judge(options).catch(errorReport);
}
async function judge(options) {
  const { preset, passThreshold, rules = [], readers = [], cwd = process.cwd() } = options;
  checkIds(rules);
  const source = folderSource(cwd);
  const config = await loadConfig({
    source,
    path: options.config ?? null,
    overrides: { preset, passThreshold },
    cases: { source, globs: options.testCases ?? [] },
    rules
  });
  return evaluate({
    config,
    transcripts: openTranscripts(options.transcripts, cwd, [...readers.map(readerFor), ...READERS]),
    artifacts: options.validation && await openArtifacts(options.validation, cwd)
  });
}
function checkIds(rules) {
  const taken = new Set(RULES.map(({ id }) => id));
  for (const { id } of rules) {
    if (id !== ruleIdOf(id)) throw new InputError(`Write the rule id "${id}" as "${ruleIdOf(id)}".`);
    if (taken.has(id)) throw new InputError(`There is already a rule "${id}". Give yours another id.`);
    taken.add(id);
  }
}
export {
  defineRule,
  evaluate2 as evaluate,
  render
};
