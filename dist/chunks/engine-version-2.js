var package_default$;function load0(){return require("./package.js")}
// src/engine/version.ts
var VERSION,make$0=()=>(package_default$??=load0().package_default).version;module.exports={__esModule:true,get VERSION(){return VERSION??=make$0()}};
