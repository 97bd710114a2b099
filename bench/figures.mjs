export const seconds = (value) => `${value.toFixed(2)} s`;
export const milliseconds = (value) => `${(value * 1000).toFixed(value < 0.001 ? 2 : 0)} ms`;
export const megabytes = (bytes) => `${Number((bytes / 1e6).toFixed(bytes < 1e7 ? 2 : 0))} MB`;
export const times = (ratio) => `${Number(ratio.toFixed(2))}×`;
export const counted = (count) => count.toLocaleString('en');

/** A row of a benchmark's table. `shown` is one of the above. */
export function figure(label, value, shown, limit) {
  return { label, figure: shown(value), ...(limit !== undefined && { limit: shown(limit), met: value <= limit }) };
}
