// src/input/first-fault.ts
var TO_FIRST_FAULT,make$0=()=>({abortEarly:true});module.exports={__esModule:true,get TO_FIRST_FAULT(){return TO_FIRST_FAULT??=make$0()}};
