/** Where a secret stands in a text. It never holds the value, so it is safe to keep. */
export interface Secret {
  category: string;
  start: number;
  /** Exclusive. */
  end: number;
}

/** In order of position, with overlaps joined. Of two that start together, the one listed first names the category. */
export function merged(secrets: Secret[]): Secret[] {
  const result: Secret[] = [];
  for (const { category, start, end } of secrets.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else result.push({ category, start, end });
  }
  return result;
}
