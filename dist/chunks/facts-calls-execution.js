var hasRun$;function load0(){return require("./session-event.js")}
// src/facts/calls/execution.ts
function isExecution({kind,effects}){if(kind!=="edit")return kind==="shell"||kind==="delegate";return!effects.every(effect=>"file"in effect&&effect.file.zone==="scratch"&&effect.file.role==="document")}function takesAction({kind}){return kind==="shell"||kind==="edit"||kind==="delegate"||kind==="post"}function firstAction(calls){return calls.find(call=>(hasRun$??=load0().hasRun)(call.status)&&takesAction(call))}module.exports={__esModule:true,isExecution,takesAction,firstAction};
