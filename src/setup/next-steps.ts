import { posix } from 'node:path';
import { pageUrl } from '../reporters/links.ts';
import { fieldsOf } from '../transcripts/json/value.ts';
import { CLAUDE_SETTINGS, MCP_SETTINGS } from './guard-files.ts';
import type { Setup } from './set-up.ts';
import { EXPORT_COMMAND, JOB_NAME, namesOf, PERMISSIONS, RECORDS_FOLDER, stepLines } from './templates.ts';
import type { Job } from './workflows.ts';

/** A sentence or two, and lines to be copied as they are. */
export interface NextStep {
  text: string;
  code?: string[];
}

export function nextSteps(setup: Setup): NextStep[] {
  const { workflow, config, guard, unjudged } = setup;
  const written = [workflow, config, ...guard].filter(({ state }) => state !== 'kept').map(({ path }) => path);
  const steps = unjudged.flatMap(gatingSteps);
  if (!workflow.runsGate)
    steps.push({ text: `${workflow.path} does not run the gate. Rename it, and run init again.` });
  steps.push(...guardSteps(setup));
  if (written.length > 0) {
    const paths = [...written, ...new Set(unjudged.map(({ file }) => file))];
    steps.push({ text: 'Commit and push. The gate needs no secret.', code: [`git add ${paths.join(' ')}`] });
  }
  if (workflow.state === 'wrote') steps.push(exportStep(setup), blockingStep(setup));
  return steps;
}

function guardSteps({ guard, hooksDisabled }: Setup): NextStep[] {
  const changed = guard.filter(({ state }) => state !== 'kept').map(({ path }) => path);
  const consent = changed.includes(MCP_SETTINGS) ? ' Claude Code will ask whether to use the MCP server.' : '';
  const texts = [
    hooksDisabled && `${CLAUDE_SETTINGS} has disableAllHooks, so the hook will not run. Remove that.`,
    changed.length > 0 &&
      `Restart the agent, to load the guard.${consent} A teammate who has not installed agent-governance is told so.`,
  ];
  return texts.flatMap((text) => (text ? { text } : []));
}

function gatingSteps({ file, id, agents, indent, permissions }: Job): NextStep[] {
  const step = {
    text: `The job "${id}" of ${file} runs ${namesOf(agents)}, whose sessions only that job can see. Add this as its last step:`,
    code: stepLines(`${posix.parse(file).name}, ${id}`).map((line) => indent + line),
  };
  const lacking = PERMISSIONS.filter(({ scope, level }) => !grants(permissions, scope, level));
  if (lacking.length === 0) return [step];
  const text =
    permissions === undefined
      ? 'Give that job these permissions, beside any that the agent needs:'
      : 'Add these to its permissions:';
  return [step, { text, code: lacking.map(({ scope, level }) => `${scope}: ${level}`) }];
}

function grants(permissions: unknown, scope: string, level: string): boolean {
  const granted = typeof permissions === 'string' ? permissions.replace(/-all$/, '') : fieldsOf(permissions)[scope];
  return granted === 'write' || granted === level;
}

function exportStep({ agents }: Setup): NextStep {
  const used = agents.map(({ agent }) => agent);
  const node = used.some(({ id }) => id === 'opencode') ? " (reading OpenCode's takes Node 24)" : '';
  return {
    text: `After work with ${namesOf(used)} on your own machine, add the sessions to the pull request${node}:`,
    code: [EXPORT_COMMAND, `git add ${RECORDS_FOLDER}`],
  };
}

function blockingStep({ unjudged }: Setup): NextStep {
  if (unjudged.length === 0)
    return {
      text: `The gate only reports for now. To block merges, remove warn-only and require the job "${JOB_NAME}".`,
    };
  return {
    text:
      'The gate only reports for now. The new workflow sees committed records alone, so it says "no transcript" of an ' +
      "agent's work in CI: delete it if the agent runs nowhere else. To block merges, see:",
    code: [pageUrl({}, 'branch-protection.md')],
  };
}
