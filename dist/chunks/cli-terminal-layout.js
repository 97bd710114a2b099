// src/cli/terminal/layout.ts
var WIDTH = 100;
var INDENT = "  ";
function wrap(text, margin = 0) {
  const lines = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== void 0 && margin + last.length + word.length < WIDTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.join(`
${" ".repeat(margin)}`);
}
function columns(rows, style = (cell, _column) => cell) {
  const widths = (rows[0] ?? []).slice(0, -1).map((_, column) => widthOf(rows, column));
  const margin = widths.reduce((sum, width) => sum + width + INDENT.length, INDENT.length);
  const cellOf = (cell, column) => column < widths.length ? style(cell.padEnd(widths[column] ?? 0), column) : wrap(cell, margin);
  return rows.map((row) => (INDENT + row.map(cellOf).join(INDENT)).trimEnd()).join("\n");
}
function widthOf(rows, column) {
  return rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0);
}
function paragraphs(...texts) {
  return `${texts.filter(Boolean).join("\n\n")}
`;
}
module.exports = {
  __esModule: true,
  wrap,
  columns,
  paragraphs
};
