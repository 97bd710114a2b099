var trialOf$,findCalls$,bringsOutsideContent$;function load0(){return require("./facts-policy-trial.js")}function load1(){return require("./facts-calls-find-calls.js")}function load2(){return require("./facts-injections-outside.js")}
// src/guard/screening/outside.ts
function isOutside({workspace},call,{facts}){const trial=(trialOf$??=load0().trialOf)(call,{workspace:workspace.replaceAll("\\","/"),branch:null});return(findCalls$??=load1().findCalls)(trial,facts).some(bringsOutsideContent$??=load2().bringsOutsideContent)}module.exports={__esModule:true,isOutside};
