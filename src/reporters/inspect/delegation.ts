import type { DelegationView, Handover } from '../../inspect/delegation.ts';
import { UNKNOWN } from '../figures.ts';
import { counted } from '../wording.ts';
import { notes, quote, section, when } from './layout.ts';

export function delegationLines({ threshold, delegations, undelegated }: DelegationView): string[] {
  const handovers = delegations.map(({ at, to, calls, filesRead, filesWritten, findings }) => [
    when(at),
    `${at.agent} → ${to}`,
    ...[calls, filesRead, filesWritten].map((count) => `${count ?? UNKNOWN}`),
    notes(findings) || UNKNOWN,
    quote(at),
  ]);
  const requests = undelegated.map(({ at, filesWritten, findings }) => [
    when(at),
    counted(filesWritten, 'file'),
    notes(findings),
    quote(at),
  ]);
  const many = `${threshold} or more files`;
  return [
    '',
    summaryOf(delegations),
    ...section('Delegations', handovers, ['When', 'Agents', 'Calls', 'Files read', 'Written', 'Finding', 'Prompt']),
    ...section(`Requests for which the main agent itself wrote ${many}`, requests),
    ...(requests.length === 0 ? ['', `The main agent never wrote ${many} for one request.`] : []),
  ];
}

function summaryOf(delegations: Handover[]): string {
  if (delegations.length === 0) return 'Nothing was delegated.';
  const questionable = delegations.filter(({ findings }) => findings.length > 0).length;
  const counts = delegations.flatMap(({ filesWritten }) => filesWritten ?? []).sort((a, b) => a - b);
  const absent = delegations.length - counts.length;
  const average = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  const spread =
    counts[0] === counts.at(-1) ? `${counts[0]}` : `${counts[0]} to ${counts.at(-1)}, ${average.toFixed(1)} on average`;
  return [
    `${counted(delegations.length, 'delegation')}, ${questionable} questionable.`,
    counts.length > 0 && `Files written by each: ${spread}.`,
    absent > 0 && `The subagent's transcript is absent for ${absent}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
