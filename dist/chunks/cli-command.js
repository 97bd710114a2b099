// src/cli/command.ts
var EXIT,make$0=()=>({pass:0,fail:1,error:2});module.exports={__esModule:true,get EXIT(){return EXIT??=make$0()}};
