var anyOf$;function load0(){return require("./input-any-of.js")}
// src/changes/source/left-out.ts
var LEFT_OUT,make$0=()=>(anyOf$??=load0().anyOf)([/\b(?:not (?:yet )?|to be |un)implemented\b|\bimplement (?:me|this|later)\b/,/\b(?:implementation|logic|code) (?:goes|will go) here\b|\byour (?:code|logic) here\b/,/\bin a real (?:implementation|app(?:lication)?|system)\b|\breal implementation would\b/,/^[\s*#/]{0,80}(?:placeholder|stub)(?: implementation| for now| *[:.-]| *$)/],"im");module.exports={__esModule:true,get LEFT_OUT(){return LEFT_OUT??=make$0()}};
