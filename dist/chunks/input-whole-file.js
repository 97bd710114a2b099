var join$,dirname$,writeFileSync$,renameSync$,rmSync$;var load0_;function load0(){return load0_??=require("node:path")}var load1_;function load1(){return load1_??=require("node:fs")}
// src/input/whole-file.ts
function writeWhole(path,content,mode){const draft=(join$??=load0().join)((dirname$??=load0().dirname)(path),`.${crypto.randomUUID()}.tmp`);try{(writeFileSync$??=load1().writeFileSync)(draft,content,{mode,flush:true});(renameSync$??=load1().renameSync)(draft,path)}finally{(rmSync$??=load1().rmSync)(draft,{force:true})}}module.exports={__esModule:true,writeWhole};
