// Times, money and counts, as every format writes them.
export const UNKNOWN = '-';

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

export function grouped(count: number): string {
  return count.toLocaleString('en-US');
}
