var InputError$;function load0(){return require("./input-diagnostic.js")}
// src/input/stored-version.ts
var RELEASE,make$0=()=>/^\d{1,9}\.\d{1,9}\.\d{1,9}[\w.+-]{0,40}$/;function tooNew(noun,file,{version,known,writtenBy}){const needed=typeof writtenBy==="string"&&(RELEASE??=make$0()).test(writtenBy)?`${writtenBy} or later`:"in a later release";const message=`The ${noun} is in version ${version} of the format, and this release reads up to version ${known}. Use agent-governance ${needed}.`;return new(InputError$??=load0().InputError)(message,{file})}module.exports={__esModule:true,tooNew};
