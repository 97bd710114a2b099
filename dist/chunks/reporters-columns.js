// src/reporters/columns.ts
var WIDEST=200;function table(rows){const widths=[];for(const row of rows){for(const[column,cell]of row.entries())widths[column]=Math.max(widths[column]??0,Math.min(cell.length,WIDEST))}const padded=(cell,column)=>widths[column]?`${cell.padEnd(widths[column])}  `:"";return rows.map(row=>`  ${row.map(padded).join("")}`.trimEnd())}module.exports={__esModule:true,table};
