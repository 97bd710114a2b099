/** A file of one record to a line. A damaged line is kept as it is, under `raw`. */
export function parseLines(text) {
  const records = text.split('\n').filter((line) => line.trim());
  return { records: records.map((raw) => tryJson(raw) ?? { raw }) };
}

export const printLines = ({ records }) => `${records.map((r) => r.raw ?? JSON.stringify(r)).join('\n')}\n`;

export function tryJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const textOf = (content) =>
  Array.isArray(content) ? content.map((b) => b.text ?? '').join('\n') : (content ?? '');
