var homedir$;var load0_;function load0(){return load0_??=require("node:os")}
// src/input/home.ts
var fromHome=path=>path.replace(/^~(?=[\\/])/,()=>(homedir$??=load0().homedir)());module.exports={__esModule:true,fromHome};
