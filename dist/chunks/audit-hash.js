var hash$;var load0_;function load0(){return load0_??=require("node:crypto")}
// src/audit/hash.ts
function hashOf(text){return(hash$??=load0().hash)("sha256",text)}module.exports={__esModule:true,hashOf};
