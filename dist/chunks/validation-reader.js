// src/validation/reader.ts
var Malformed=class extends Error{line;constructor(cause,line){super(cause);this.line=line}};module.exports={__esModule:true,Malformed};
