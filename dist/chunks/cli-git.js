var currentBranch$;function load0(){return require("./cli-git-2.js")}module.exports={__esModule:true,currentBranch:currentBranch$??=load0().currentBranch};
