// src/reporters/figures.ts
var UNKNOWN = "-";
function instant(time) {
  const iso = time === null ? null : new Date(time).toJSON();
  return iso?.slice(0, -5).replace("T", " ") ?? null;
}
function lasting(milliseconds) {
  if (milliseconds === null) return UNKNOWN;
  if (milliseconds < 1e4) return `${(milliseconds / 1e3).toFixed(1)}s`;
  const seconds = Math.round(milliseconds / 1e3);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds}s`;
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function dollars(cost) {
  return cost === null ? UNKNOWN : `$${cost.toFixed(cost < 1 ? 4 : 2)}`;
}
function grouped(count) {
  return count.toLocaleString("en-US");
}
module.exports = {
  __esModule: true,
  UNKNOWN,
  instant,
  lasting,
  dollars,
  grouped
};
