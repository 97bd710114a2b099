// src/input/suggest.ts
var MOST_OFFERED = 30;
var squash = (name) => name.toLowerCase().replace(/[-_\s]/g, "");
function suggest(name, valid) {
  const typed = squash(name.slice(0, 100));
  const [best] = valid.map((candidate) => ({ candidate, distance: editDistance(typed, squash(candidate)) })).sort((a, b) => a.distance - b.distance);
  if (!best) return "Remove it.";
  if (best.distance <= Math.max(2, typed.length / 3)) return `Did you mean "${best.candidate}"?`;
  return `The nearest is "${best.candidate}"; use one of: ${valid.join(", ")}.`;
}
function firstOf(names, most = MOST_OFFERED) {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}
function editDistance(a, b) {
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
module.exports = {
  __esModule: true,
  suggest,
  firstOf
};
