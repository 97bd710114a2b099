// src/session/event.ts
function hasRun(status){return status==="ok"||status==="failed"||status==="unfinished"}function isSurelyUnattended({permission,inferred}){return permission==="unattended"&&!inferred}function isWork({type}){return type==="call"||type==="message"}module.exports={__esModule:true,hasRun,isSurelyUnattended,isWork};
