// src/reporters/columns.ts
function table(rows) {
  const widths = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const padded = (cell, column) => widths[column] ? cell.padEnd(widths[column] + 2) : "";
  return rows.map((row) => `  ${row.map(padded).join("")}`.trimEnd());
}
module.exports = {
  __esModule: true,
  table
};
