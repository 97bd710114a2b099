#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  evaluate,
  openArtifacts
} from "./chunks/validation-registry.js";
import "./chunks/validation-reader.js";
import {
  EXIT,
  formatOf,
  oneOf,
  projectConfig,
  projectTranscripts,
  readArguments,
  writeReport
} from "./chunks/transcripts-discover.js";
import {
  FORMATS,
  VERSION,
  diagnosticsOf,
  errorReport,
  logSafe,
  redact
} from "./chunks/engine-rule-plan.js";
import "./chunks/transcripts-json-value.js";
import "./chunks/config-percent.js";
import {
  describeDiagnostic
} from "./chunks/input-diagnostic.js";
import "./chunks/runtime.js";

// src/engine/runtime.ts
import { setFlagsFromString } from "node:v8";
var HEAP = "--semi-space-growth-factor=16 --no-parallel-scavenge";
var FLAGS = {
  20: `${HEAP} --interrupt-budget=2000000 --no-regexp-tier-up`,
  24: `${HEAP} --invocation-count-for-maglev=3000 --invocation-count-for-turbofan=30000`
};
function tuneRuntime() {
  const flags = FLAGS[Number.parseInt(process.versions.node, 10)];
  if (flags) setFlagsFromString(flags);
}

// src/cli/check.ts
var FLAGS2 = {
  config: { value: "file", short: "c", help: "The config. Default: .github/agent-governance.yml, if it exists." },
  preset: { value: "name", help: "recommended or strict, in place of the config's." },
  "pass-threshold": { value: "score", help: "From 0 to 100, in place of the config's. A case's own beats both." },
  "test-cases": { value: "glob", multiple: true, help: "Further test case files. May be repeated." },
  test: { value: "id", multiple: true, help: "Only this test case, by a glob on its id or file. May be repeated." },
  session: { value: "id", multiple: true, help: "Only this session, by a glob on its id or path. May be repeated." },
  agent: { value: "name", multiple: true, help: "Only sessions whose main agent this is. May be repeated." },
  validation: { value: "path", multiple: true, help: "Validation artifacts: a file, folder or glob. May be repeated." },
  "warn-only": { help: "Report a failed gate, but exit with 0." },
  format: {
    value: "name",
    short: "f",
    help: `${FORMATS.join(", ")}. Default: by the extension of --output, else console.`
  },
  output: { value: "file", short: "o", help: "Write the report to this file." }
};
var check = {
  name: "check",
  operands: "[paths\u2026]",
  summary: "Judge transcripts.",
  details: "Paths are files, folders or globs. With none: this project's and branch's sessions in the agents' own folders.",
  flags: FLAGS2,
  async run(args) {
    const parsed = readArguments(args, FLAGS2);
    const { values, fault } = parsed;
    const format = formatOf(values);
    if (fault && format === "console") throw fault;
    const report = fault ? errorReport(fault) : await judge(parsed).catch(errorReport);
    writeReport(report, format, fault ? void 0 : values.output);
    if (report.verdict === "error") return EXIT.error;
    return report.verdict === "fail" && !values["warn-only"] ? EXIT.fail : EXIT.pass;
  }
};
async function judge({ values, operands }) {
  const config = await projectConfig({
    config: values.config,
    preset: values.preset,
    passThreshold: values["pass-threshold"],
    testCases: values["test-cases"]
  });
  const artifacts = values.validation && await openArtifacts(values.validation, process.cwd());
  const filters = { test: values.test, session: values.session, agent: values.agent };
  return evaluate({ config, transcripts: await projectTranscripts(operands), artifacts, filters });
}

// src/cli/help.ts
var EXIT_CODES = "Exit codes: 0 passed, 1 the gate failed, 2 could not evaluate.";
function generalHelp(commands) {
  return paragraphs(
    "Judges what a coding agent really did, from its session transcripts.",
    "Usage: agent-governance <command> [options]",
    columns(commands.map(({ name, operands, summary }) => [`${name} ${operands}`, summary])),
    'Run "agent-governance <command> --help" for its options, or "agent-governance --version".',
    EXIT_CODES
  );
}
function commandHelp({ name, operands, summary, details, flags }) {
  const rows = Object.entries(flags).map(([flag, { short, value, help }]) => [
    `${short ? `-${short}, ` : ""}--${flag}${value ? ` <${value}>` : ""}`,
    help
  ]);
  return paragraphs(
    `Usage: agent-governance ${name} ${operands} [options]`,
    summary,
    details,
    columns(rows),
    EXIT_CODES
  );
}
function columns(rows) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
function paragraphs(...texts) {
  return `${texts.filter(Boolean).join("\n\n")}
`;
}

// src/cli/inspect.ts
var FLAGS3 = {
  config: { value: "file", short: "c", help: "The config. Default: .github/agent-governance.yml, if it exists." },
  session: { value: "id", multiple: true, help: "Only this session, by a glob on its id or path. May be repeated." },
  agent: { value: "name", multiple: true, help: "Only sessions whose main agent this is. May be repeated." },
  format: { value: "name", short: "f", help: "text or json. Default: json if --output ends in .json, else text." },
  output: { value: "file", short: "o", help: "Write to this file." }
};
var DETAILS = `Views:
  usage       Agents and switches, with time and tool counts; tokens and cost.
  approvals   Each execution, and what approved or refused it.
  context     Context files in the order read, and those that the work required.
  delegation  Delegations with file counts, and large requests without one.
  timeline    Words, calls, runs and claims.
  debug       What was read, skipped and inferred.

Paths are as for "check". Nothing is judged, so the exit code is never 1.`;
var inspect = {
  name: "inspect",
  operands: "<view> [paths\u2026]",
  summary: "Show what happened in transcripts.",
  details: DETAILS,
  flags: FLAGS3,
  async run(args) {
    const { runInspection } = await import("./chunks/cli-run-inspection.js");
    return runInspection(readArguments(args, FLAGS3));
  }
};

// src/cli/run-cli.ts
var COMMANDS = [check, inspect];
var asksForHelp = (arg) => arg === "--help" || arg === "-h";
async function runCli(args) {
  try {
    return await dispatch(args);
  } catch (error) {
    for (const fault of diagnosticsOf(error)) process.stderr.write(`${logSafe(redact(describeDiagnostic(fault)))}
`);
    return EXIT.error;
  }
}
async function dispatch([name, ...args]) {
  if (name === void 0) {
    process.stderr.write(generalHelp(COMMANDS));
    return EXIT.error;
  }
  if (name === "--version" || name === "-v") return print(`${VERSION}
`);
  if (name === "help" || asksForHelp(name))
    return print(args[0] ? commandHelp(commandNamed(args[0])) : generalHelp(COMMANDS));
  const command = commandNamed(name);
  return args.some(asksForHelp) ? print(commandHelp(command)) : command.run(args);
}
function commandNamed(typed) {
  const name = oneOf(
    "command",
    typed,
    COMMANDS.map((command) => command.name)
  );
  return COMMANDS.find((command) => command.name === name);
}
function print(text) {
  process.stdout.write(text);
  return EXIT.pass;
}

// src/cli/main.ts
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});
tuneRuntime();
process.exitCode = await runCli(process.argv.slice(2));
