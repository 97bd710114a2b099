var pageUrl$,paragraphs$,columns$,wrap$;function load0(){return require("./reporters-links.js")}function load1(){return require("./cli-terminal-layout.js")}
// src/cli/help.ts
var PROGRAM="agent-governance";var EXIT_CODES="Exit codes: 0 passed or done, 1 the gate failed, 2 could not evaluate.";var MANUAL,make$0=()=>`Manual: ${(pageUrl$??=load0().pageUrl)({},"cli.md")}`;function generalHelp(commands,paint){const rows=commands.map(({name,operands,summary})=>[`${name} ${operands}`,summary]);return(paragraphs$??=load1().paragraphs)("Judges what a coding agent really did, from its session transcripts.",`${paint("bold","Usage:")} ${PROGRAM} <command> [options]`,`${paint("bold","Commands:")}
${(columns$??=load1().columns)(rows)}`,`To begin, run "${PROGRAM} init" in your repository.
Run "${PROGRAM} <command> --help" for options and examples, or "${PROGRAM} --version".`,`${EXIT_CODES}
${MANUAL??=make$0()}`)}function commandHelp({name,operands,summary,details,flags,examples},paint){const options=Object.entries(flags).map(([flag,{short,value,help}])=>[`${short?`-${short},`:"   "} --${flag}${value?` <${value}>`:""}`,help]);const shown=examples.map(([args,meaning])=>`  ${paint("dim",`# ${meaning}`)}
  ${words(name,args)}`);return(paragraphs$??=load1().paragraphs)(`${paint("bold","Usage:")} ${words(name,operands)} [options]`,summary,details?.replace(/^\S.*/gm,line=>(wrap$??=load1().wrap)(line)),`${paint("bold","Options:")}
${(columns$??=load1().columns)([...options,(0,["-h, --help","Show this page."])])}`,`${paint("bold","Examples:")}
${shown.join("\n\n")}`,`${EXIT_CODES}
${MANUAL??=make$0()}`)}function words(name,rest){return`${PROGRAM} ${name} ${rest}`.trimEnd()}module.exports={__esModule:true,commandHelp,generalHelp};
