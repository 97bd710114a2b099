import {
  agentUsage,
  approvalGates,
  contextCompliance,
  contextReads,
  debugging,
  delegations,
  validation,
} from './answers.ts';
import { bounded } from './bounded.ts';
import { checkText } from './check-text.ts';
import { type Examination, examine } from './examination.ts';
import { exportReport } from './export-report.ts';
import { policyStatus } from './policy-status.ts';
import { guarded, type Tool, type ToolValues } from './tool.ts';

const NO_ACTIVITY = 'No agent activity tracked yet in this session. Do some work, and ask again.';

type Answer = (examination: Examination, values: ToolValues) => Promise<string[]>;

function aboutSession(answer: Answer): Tool['run'] {
  return async (live, values) => {
    const examination = await examine(live);
    return examination ? bounded(await answer(examination, values)) : NO_ACTIVITY;
  };
}

const DEFINITIONS: Tool[] = [
  {
    name: 'validate_session',
    title: 'Validate the session',
    description:
      "Judge this session so far by the project's rules, as the merge gate will: the score, and each error and " +
      'warning with its remedy. Use it before you say that the work is done.',
    arguments: {
      include_details: { type: 'boolean', description: "Add each finding's proof, the notes and each rule's score." },
    },
    run: aboutSession((examination, values) => validation(examination, values.include_details === true)),
  },
  {
    name: 'check_approval_gates',
    title: 'Check approvals',
    description: 'Show whether each command, edit and delegation of this session had the approval that it needed.',
    arguments: {},
    run: aboutSession(approvalGates),
  },
  {
    name: 'analyze_agent_usage',
    title: 'Show agent usage',
    description: 'Show which agents worked in this session, for how long, with which tools and how many tokens.',
    arguments: {},
    run: aboutSession(agentUsage),
  },
  {
    name: 'analyze_context_reads',
    title: 'Show context reads',
    description: 'List the instruction and standards files that were read in this session, in order.',
    arguments: {},
    run: aboutSession(contextReads),
  },
  {
    name: 'check_context_compliance',
    title: 'Check context loading',
    description: 'Check that each kind of work in this session began only after its required context file was read.',
    arguments: {},
    run: aboutSession(contextCompliance),
  },
  {
    name: 'analyze_delegation',
    title: 'Show delegation',
    description: 'Show what this session handed to subagents, and which large requests it did not.',
    arguments: {},
    run: aboutSession(delegations),
  },
  {
    name: 'debug_validator',
    title: 'Debug the validator',
    description: 'Show what was read, skipped and inferred of this session. Use it when another answer looks wrong.',
    arguments: {},
    run: aboutSession(debugging),
  },
  {
    name: 'export_validation_report',
    title: 'Export the validation report',
    description:
      'Write the full validation report of this session to a Markdown file in the workspace. It replaces nothing ' +
      'but an earlier report.',
    arguments: {
      output_path: {
        type: 'string',
        description: "A .md file, from the project's root. Default: .tmp/validation-<start of the session id>.md",
      },
    },
    writes: true,
    run: aboutSession((examination, values) => exportReport(examination, String(values.output_path ?? ''))),
  },
  {
    name: 'agt_policy_status',
    title: 'Show the policy',
    description:
      'Show, as JSON, the policy in force: its source, what it denies or holds for review, and the audit log.',
    arguments: {},
    sessionless: true,
    run: policyStatus,
  },
  {
    name: 'agt_policy_check_text',
    title: 'Screen a text',
    description: 'Screen a text for prompt injection and secrets, and answer in JSON. Nothing in the text is run.',
    arguments: { text: { type: 'string', description: 'The text to screen.', required: true } },
    sessionless: true,
    run: (live, values) => checkText(live, String(values.text)),
  },
];

/** For the OpenCode plugin and the MCP server alike. */
export const TOOLS: readonly Tool[] = DEFINITIONS.map(guarded);
