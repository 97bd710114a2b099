var resolve$,AUDIT_FILE$;var load0_;function load0(){return load0_??=require("node:path")}function load1(){return require("./transcripts-audit-file.js")}
// src/audit/place.ts
var AUDIT_VARIABLE="AGENT_GOVERNANCE_AUDIT_LOG";function placeOfLog(workspace,env){const moved=env[AUDIT_VARIABLE]?.trim();return{path:(resolve$??=load0().resolve)(workspace,moved||`.agent-governance/${AUDIT_FILE$??=load1().AUDIT_FILE}`),isDefault:!moved}}module.exports={__esModule:true,AUDIT_VARIABLE,placeOfLog};
