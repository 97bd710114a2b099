var frontMatterOf$;function load0(){return require("./input-front-matter.js")}
// src/validation/plan-file.ts
var NEXT_KEY,make$0=()=>/^[^\s#]/;function mustHavesIn(text){const{opening=0,lines=[]}=(text.includes("must_haves")?(frontMatterOf$??=load0().frontMatterOf)(text):null)??{};const start=lines.findIndex(line=>line.startsWith("must_haves:"));if(start<0)return null;const end=lines.findIndex((line,index)=>index>start&&(NEXT_KEY??=make$0()).test(line));return"\n".repeat(opening+start)+lines.slice(start,end<0?void 0:end).join("\n")}module.exports={__esModule:true,mustHavesIn};
