import type { Count } from '../../inspect/counts.ts';
import type { Point } from '../../inspect/point.ts';
import type { Note } from '../../inspect/rule-notes.ts';

const QUOTE_LENGTH = 100;
export const UNKNOWN = '-';

/** Aligned columns. One that is empty throughout takes no room. */
export function table(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const padded = (cell: string, column: number) => (widths[column] ? cell.padEnd(widths[column] + 2) : '');
  return rows.map((row) => `  ${row.map(padded).join('')}`.trimEnd());
}

/** A titled table, or nothing if it has no rows. */
export function section(title: string, rows: string[][], header?: string[]): string[] {
  return rows.length === 0 ? [] : ['', title, ...table(header ? [header, ...rows] : rows)];
}

/** The time of day in UTC or, in a form that keeps no times, the event's number. */
export function when({ time, index }: Point): string {
  return instant(time)?.slice(-8) ?? `#${index + 1}`;
}

/** Null too for a number that is no date. */
export function instant(time: number | null): string | null {
  const iso: string | null = time === null ? null : new Date(time).toJSON();
  return iso?.slice(0, -5).replace('T', ' ') ?? null;
}

export function lasting(milliseconds: number | null): string {
  if (milliseconds === null) return UNKNOWN;
  if (milliseconds < 10_000) return `${(milliseconds / 1000).toFixed(1)}s`;
  const seconds = Math.round(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds}s`;
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

export function dollars(cost: number | null): string {
  return cost === null ? UNKNOWN : `$${cost.toFixed(cost < 1 ? 4 : 2)}`;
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
