import type { Report } from '../../engine/report.ts';
import { openIdsOf } from '../../engine/waivers.ts';
import type { Digest } from '../digest.ts';
import { pageUrl } from '../links.ts';
import { waiverLinesFor } from '../waiver-lines.ts';
import { shortfallOf } from '../wording.ts';
import { folded, foldedPast, framed, lines, paragraphs, UNFOLDED, urgent } from './blocks.ts';
import { findingList } from './findings.ts';
import { optional, type Part } from './fit.ts';
import { link, prose } from './text.ts';

const UNFOLDED_IDS = 5;

/** Why the build stops, and the two ways on: the remedy, or a waiver. */
export function blockingSection(report: Report, { blocking, shortfalls }: Digest): Part {
  const short = shortfalls.map((result, index) => urgent(`- ${prose(shortfallOf(result))}`, index, 'failed result'));
  const ids = new Set([...blocking.flatMap((group) => [...group.ids]), ...openIdsOf(shortfalls)]);
  return paragraphs([
    findingList(blocking, report, { noun: 'blocking finding', blocks: true }),
    foldedPast(UNFOLDED, short, lines, `${short.length - UNFOLDED} more below their threshold`),
    waiverOffer(ids, report),
  ]);
}

/** A code block has a button that copies it. */
function waiverOffer(ids: Set<string>, report: Report): Part {
  const commands = waiverLinesFor(ids, report).map((line) => optional(line, 'waiver', 'id', line.split(',').length));
  const block = framed('```\n', lines(commands), '\n```');
  const how = `submit this ${link('waiver', pageUrl(report, 'waivers.md'))} in a review (it takes write access)`;
  if (ids.size === 1) return framed(`**To accept it instead,** ${how}:\n\n`, block);
  const offer = framed(`**To accept them instead,** ${how}, with the ids that you accept:\n\n`, block);
  return ids.size > UNFOLDED_IDS ? folded('How to accept them instead', offer) : offer;
}
