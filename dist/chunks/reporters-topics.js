var groupBy$;function load0(){return require("./input-group.js")}
// src/reporters/topics.ts
function topicsOf(groups){const alike=(groupBy$??=load0().groupBy)(groups,({rule,first})=>[rule,first.type,first.remedy].join("\n"));return[...alike.values()].map(some=>{const[{rule,first}]=some;return{rule,type:first.type,remedy:first.remedy,groups:some}})}module.exports={__esModule:true,topicsOf};
