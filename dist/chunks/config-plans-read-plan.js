var readPlan$;function load0(){return require("./config-plans-read-plan-2.js")}module.exports={__esModule:true,readPlan:readPlan$??=load0().readPlan};
