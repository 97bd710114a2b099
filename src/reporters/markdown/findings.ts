import type { Evidence, Report } from '../../engine/report.ts';
import { type Group, sizeOf } from '../digest.ts';
import { ruleUrl } from '../links.ts';
import { type Topic, topicsOf } from '../topics.ts';
import { capitalised, fileNameOf, listed, namedReferenceOf, placeOf, quoted, waiverOf } from '../wording.ts';
import { foldedPast, framed, lesser, lines, paragraphs, urgent } from './blocks.ts';
import { optional, type Part } from './fit.ts';
import { code, link, prose } from './text.ts';

const UNFOLDED_TOPICS = 5;
const UNFOLDED_ALIKE = 3;

/** How the findings of one standing are shown. */
export interface Manner {
  noun: string;
  /** They stop the build. */
  blocks?: true;
  /** They cost nothing, so their moments are not worth the room. */
  isFree?: true;
}

/** Findings with one remedy stand together, above it. */
export function findingList(groups: Group[], report: Report, manner: Manner): Part {
  const ranks = new Map(groups.map((group, index) => [group, index]));
  const item = (group: Group) =>
    (manner.blocks ? urgent : lesser)(
      findingItem(group, report, manner),
      ranks.get(group) ?? 0,
      manner.noun,
      group.ids.size,
    );
  const topics = topicsOf(groups);
  const blocks = topics.map((topic) => {
    const more = `${sizeOf(topic.groups.slice(UNFOLDED_ALIKE))} more like these`;
    return framed('', foldedPast(UNFOLDED_ALIKE, topic.groups.map(item), lines, more), `\n\n${advice(topic, report)}`);
  });
  const others = sizeOf(topics.slice(UNFOLDED_TOPICS).flatMap((topic) => topic.groups));
  return foldedPast(UNFOLDED_TOPICS, blocks, paragraphs, `${others} more of other kinds`);
}

/** What is waived or expected asks nothing of anyone. */
function advice(topic: Topic, report: Report): string {
  const isSettled = topic.groups.every(({ first }) => first.waiver || first.expected);
  return `**${isSettled ? 'The usual remedy' : 'What to do'}:** ${remedyOf(topic, report)}`;
}

export function remedyOf({ rule, type, remedy }: Omit<Topic, 'groups'>, report: Report): string {
  return `${prose(remedy)} (${link(quoted(`${rule}/${type}`), ruleUrl(report, rule, type))})`;
}

function findingItem(group: Group, report: Report, { blocks, isFree }: Manner): Part {
  const { message, evidence, waiver } = group.first;
  const sentence = blocks ? `**${prose(message)}**` : prose(message);
  const places = group.places.size > 0 ? `<br>${prose(`At ${listed([...group.places].map(quoted))}`)}` : '';
  const head = `- ${sentence} <sub>${prose(namedReferenceOf(group, report))}</sub>${places}`;
  if (waiver) return `${head}\n  - ${prose(waiverOf(waiver))}`;
  const moments = isFree ? [] : momentItems(evidence).map((item) => `  ${item}`);
  if (moments.length === 0) return head;
  return lines([head, optional(moments.join('\n'), blocks ? 'proof' : 'lesser proof', 'excerpt', moments.length)]);
}

/** A file is named without its folders, which say little here and can hold a person's name. */
export function momentItems(evidence: Evidence[]): string[] {
  return evidence.map(({ label, file, line, excerpt }) => {
    const place = quoted(placeOf({ file: fileNameOf(file), line }));
    return `- ${prose(`${capitalised(label)}:`)} ${excerpt ? `${code(excerpt)} ` : ''}<sub>${prose(place)}</sub>`;
  });
}
