// src/facts/moment.ts
function momentOf({id,thread,agent,place,time},index,text){return{index,id,thread,agent,place,time,text}}function quoting({index,id,thread,agent,place,time},text){return{index,id,thread,agent,place,time,text}}module.exports={__esModule:true,momentOf,quoting};
