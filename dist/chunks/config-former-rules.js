var ruleIdOf$;function load0(){return require("./rules-rule.js")}
// src/config/former-rules.ts
var FORMER_RULES,make$0=()=>new Map([["confirm_cleanup","cleanup_confirmation"],["agent_model","model_selection"]]);function presentIdOf(name){return(FORMER_RULES??=make$0()).get((ruleIdOf$??=load0().ruleIdOf)(name))??(ruleIdOf$??=load0().ruleIdOf)(name)}module.exports={__esModule:true,presentIdOf};
