var styleText$;var load0_;function load0(){return load0_??=require("node:util")}
// src/cli/terminal/colour.ts
function isTerminal({isTTY},env=process.env){return isTTY===true&&env.TERM!=="dumb"}function usesColour(stream,env=process.env){if(env.FORCE_COLOR)return!["0","false"].includes(env.FORCE_COLOR.toLowerCase());return!env.NO_COLOR&&isTerminal(stream,env)}function painterFor(stream){return usesColour(stream)?(style,text)=>(styleText$??=load0().styleText)(style,text,{validateStream:false}):(_,text)=>text}module.exports={__esModule:true,isTerminal,usesColour,painterFor};
