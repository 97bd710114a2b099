import type { Report } from '../../engine/report.ts';
import { type Group, sizeOf } from '../digest.ts';
import { ruleUrl } from '../links.ts';
import { oneLine } from '../log-text.ts';
import { type Topic, topicsOf } from '../topics.ts';
import { waiverLinesFor } from '../waiver-lines.ts';
import { counted, listed, namedReferenceOf, placeOf, plain, waiverOf } from '../wording.ts';
import type { Mark, Terminal } from './terminal.ts';

export const MOST_SHOWN = 20;
const LABEL_WIDTH = 'waiver'.length;

/** How the findings of one standing are shown. Only those that block, marked `fail`, show their moments. */
export interface Manner {
  noun: string;
  mark: Mark;
  prefix?: string;
}

export function leftOut(count: number, noun: string): string[] {
  return count > 0 ? [`  … and ${counted(count, `more ${noun}`)}; the JSON report lists them all.`] : [];
}

/** One block of lines for each remedy. */
export function findingBlocks(groups: Group[], report: Report, manner: Manner, terminal: Terminal): string[][] {
  return [
    ...topicsOf(groups.slice(0, MOST_SHOWN)).map((topic) => topicLines(topic, report, manner, terminal)),
    leftOut(sizeOf(groups.slice(MOST_SHOWN)), manner.noun),
  ];
}

/** They are copied, so they are never broken. */
export function waiverRows(ids: Iterable<string>, report: Report, terminal: Terminal, width = LABEL_WIDTH): string[] {
  return waiverLinesFor(ids, report).map((line) => terminal.label('waive', width) + line);
}

function topicLines({ rule, type, remedy, groups }: Topic, report: Report, manner: Manner, terminal: Terminal) {
  const { mark, prefix = '' } = manner;
  const blocks = mark === 'fail';
  const proofOf = ({ first }: Group) => (blocks ? first.evidence.filter(({ excerpt }) => excerpt) : []);
  const width = groups.flatMap(proofOf).reduce((widest, { label }) => Math.max(widest, label.length), LABEL_WIDTH);
  const row = (label: string, text: string, style?: 'dim') => terminal.labelled(label, width, text, style);
  const findings = groups.flatMap((group) => {
    const { message, evidence, waiver } = group.first;
    return [
      ...terminal.marked(mark, oneLine(prefix + message), blocks ? 'bold' : undefined),
      ...proofOf(group).flatMap(({ label, excerpt }) => row(label, excerpt ?? '')),
      ...(group.places.size > 0 ? row('at', listed([...group.places])) : []),
      ...(waiver ? row('waiver', plain(waiverOf(waiver))) : []),
      ...row(evidence.length > 0 ? 'from' : '', sourceOf(group, report), 'dim'),
    ];
  });
  const ids = blocks ? groups.flatMap((group) => [...group.ids]) : [];
  return [
    ...findings,
    ...row('fix', remedy),
    ...waiverRows(ids, report, terminal, width),
    ...row('rule', ruleUrl(report, rule, type), 'dim'),
  ];
}

/** Each place is whole, so that it can be clicked and searched for. */
function sourceOf(group: Group, report: Report): string {
  const places = new Set(group.first.evidence.map(placeOf));
  return [[...places].join(' '), plain(namedReferenceOf(group, report))].filter(Boolean).join(' · ');
}
