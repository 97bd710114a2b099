// src/engine/report.ts
var NOTED="noted";module.exports={__esModule:true,NOTED};
