var isSameAgent$;function load0(){return require("./rules-behavior-names.js")}
// src/config/agents/entry.ts
function entryForAgent(table,agent){const wanted=agent.toLowerCase();const entries=Object.entries(table);return(entries.find(([name])=>name===wanted)??entries.find(([name])=>(isSameAgent$??=load0().isSameAgent)(name,wanted)))?.[1]}module.exports={__esModule:true,entryForAgent};
