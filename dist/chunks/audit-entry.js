// src/audit/entry.ts
var AUDIT_VERSION=1;module.exports={__esModule:true,AUDIT_VERSION};
