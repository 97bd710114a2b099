import type { Count } from '../../inspect/counts.ts';
import type { Point } from '../../inspect/point.ts';
import type { Note } from '../../inspect/rule-notes.ts';
import { table } from '../columns.ts';
import { instant } from '../figures.ts';

const QUOTE_LENGTH = 100;

/** A titled table, or nothing if it has no rows. */
export function section(title: string, rows: string[][], header?: string[]): string[] {
  return rows.length === 0 ? [] : ['', title, ...table(header ? [header, ...rows] : rows)];
}

/** The time of day in UTC or, in a form that keeps no times, the event's number. */
export function when({ time, index }: Point): string {
  return instant(time)?.slice(-8) ?? `#${index + 1}`;
}

/** The excerpt or, where there is none, the place to look it up. */
export function quote({ excerpt, file, line }: Point): string {
  if (excerpt === null) return line === null ? '' : `(${file.split('/').at(-1)}:${line})`;
  const letters = [...excerpt];
  return letters.length > QUOTE_LENGTH ? `${letters.slice(0, QUOTE_LENGTH - 1).join('')}…` : excerpt;
}

export function spaced(name: string): string {
  return name.replaceAll('_', ' ');
}

export function tally(counts: Count[]): string {
  return counts.map(({ name, count }) => `${name} ${count}`).join(', ');
}

export function notes(findings: Note[]): string {
  return [...new Set(findings.map(({ type, severity }) => `${severity}: ${type}`))].join(', ');
}
