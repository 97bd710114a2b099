const MOST_OFFERED = 30;

const squash = (name: string) => name.toLowerCase().replace(/[-_\s]/g, '');

/** The way forward after an unknown name: the nearest valid one, with all of them where none is close. */
export function suggest(name: string, valid: readonly string[]): string {
  const typed = squash(name.slice(0, 100));
  const [best] = valid
    .map((candidate) => ({ candidate, distance: editDistance(typed, squash(candidate)) }))
    .sort((a, b) => a.distance - b.distance);
  if (!best) return 'Remove it.';
  if (best.distance <= Math.max(2, typed.length / 3)) return `Did you mean "${best.candidate}"?`;
  return `The nearest is "${best.candidate}"; use one of: ${valid.join(', ')}.`;
}

/** The first of some names, and how many more there are. */
export function firstOf(names: readonly string[], most = MOST_OFFERED): string {
  return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const replace = (row[j] ?? 0) + (a[i] === b[j] ? 0 : 1);
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}
