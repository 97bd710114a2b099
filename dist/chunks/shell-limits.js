// src/shell/limits.ts
var LIMITS,make$0=()=>({length:4e6,expansion:12e6,depth:32,brackets:500,substitutions:5e4,steps:2e3,stages:64,wrappers:16});module.exports={__esModule:true,get LIMITS(){return LIMITS??=make$0()}};
