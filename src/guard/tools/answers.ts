// What the tools say of a session. Headings and bold labels are those that scripts search for.
import { approvalGate } from '../../rules/approval-gate.ts';
import { contextLoading } from '../../rules/context-loading.ts';
import { type Examination, inspected, judged } from './examination.ts';
import { detailLines, findingLines, groupsOf, section, summaryLines } from './findings.ts';

export async function validation(examination: Examination, withDetails: boolean): Promise<string[]> {
  const report = await judged(examination);
  return [...summaryLines(report, withDetails), ...(withDetails ? detailLines(report) : [])];
}

export async function approvalGates(examination: Examination): Promise<string[]> {
  const { view, lines } = await inspected('approvals', examination);
  if (view.executions.length === 0) return ['No execution operations tracked in this session.'];
  const report = await judged(examination);
  const rule = report.results
    .flatMap(({ evaluationResults }) => evaluationResults)
    .find(({ evaluator }) => evaluator === approvalGate.id);
  const groups = groupsOf(approvalGate.id, report);
  const has = (severity: string) => groups.some(({ first }) => first.severity === severity);
  const verdict = (icon: string, words: string) => `${icon} Approval gate compliance: ${words}`;
  const passed = has('warning') ? verdict('⚠️', 'PASSED, with warnings') : verdict('✅', 'PASSED');
  const failed = [verdict('⚠️', 'FAILED'), `${rule?.critical ? 'Critical rule' : 'Rule'} violated: ${approvalGate.id}`];
  return [
    ...(has('error') ? failed : [rule ? passed : verdict('⚠️', `NOT CHECKED, since ${approvalGate.id} is off`)]),
    ...section('### Findings', findingLines(groups, false)),
    '',
    ...lines,
  ];
}

export async function agentUsage(examination: Examination): Promise<string[]> {
  const { view, lines } = await inspected('usage', examination);
  const events = view.agents.reduce((sum, { messages, calls }) => sum + messages + calls, 0);
  const figures = [`**Agents detected:** ${view.agents.length}`, `**Total events:** ${events}`];
  return ['## Agent Usage Report', '', ...figures, '', ...lines];
}

export async function contextReads(examination: Examination): Promise<string[]> {
  const { view, lines } = await inspected('context', examination);
  const reads = view.reads.filter(({ isContext }) => isContext).length;
  return ['## Context Files Read', '', `**Total reads:** ${reads}`, '', ...lines];
}

export async function contextCompliance(examination: Examination): Promise<string[]> {
  const { view, lines } = await inspected('context', examination);
  const needed = view.required.filter(({ work }) => work !== null);
  const met = needed.filter(({ status }) => status === 'loaded').length;
  return [
    '## Context Loading Compliance',
    '',
    `**Score:** ${needed.length === 0 ? 100 : Math.round((100 * met) / needed.length)}%`,
    `- ✅ Compliant: ${met}`,
    `- ⚠️  Non-compliant: ${needed.length - met}`,
    ...section('### Findings', findingLines(groupsOf(contextLoading.id, await judged(examination)), false)),
    '',
    ...lines,
  ];
}

export async function delegations(examination: Examination): Promise<string[]> {
  const { view, lines } = await inspected('delegation', examination);
  const questionable = view.delegations.filter(({ findings }) => findings.length > 0).length;
  return [
    '## Delegation Analysis',
    '',
    `**Total delegations:** ${view.delegations.length}`,
    `- ✅ Appropriate: ${view.delegations.length - questionable}`,
    `- ⚠️  Questionable: ${questionable}`,
    `- Threshold: ${view.threshold}+ files`,
    '',
    ...lines,
  ];
}

export async function debugging(examination: Examination): Promise<string[]> {
  return ['## Debug Information', '', ...(await inspected('debug', examination)).lines];
}
