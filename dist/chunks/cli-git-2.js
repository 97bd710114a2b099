var askGit$,lineOf$;function load0(){return require("./changes-git.js")}
// src/cli/git.ts
function currentBranch(folder){const branch=(askGit$??=load0().askGit)(folder,["symbolic-ref","--quiet","--short","HEAD"]);return branch&&(lineOf$??=load0().lineOf)(branch)}module.exports={__esModule:true,currentBranch};
