// src/input/detached.ts
function detached(text){return JSON.parse(JSON.stringify(text))}module.exports={__esModule:true,detached};
