var placeOfLog$,statOf$,sourceFile$;function load0(){return require("./audit-place.js")}function load1(){return require("./input-files.js")}function load2(){return require("./transcripts-join.js")}
// src/audit/project-log.ts
function withProjectLog(transcripts,workspace,env){const{path}=(placeOfLog$??=load0().placeOfLog)(workspace,env);return(statOf$??=load1().statOf)(path)?.isFile()?{...transcripts,projectLog:(sourceFile$??=load2().sourceFile)(path,workspace)}:transcripts}module.exports={__esModule:true,withProjectLog};
