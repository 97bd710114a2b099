// src/rules/rule.ts
function defineRule(rule){return rule}function typeOfKind(kind){return kind.split(".")[0]??kind}function ruleIdOf(name){return name.trim().toLowerCase().replaceAll("-","_")}module.exports={__esModule:true,defineRule,typeOfKind,ruleIdOf};
