// src/input/any-of.ts
function anyOf(alternatives,flags=""){return new RegExp(alternatives.map(each=>typeof each==="string"?each:each.source).join("|"),flags)}function verbatim(text){return text.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}module.exports={__esModule:true,anyOf,verbatim};
