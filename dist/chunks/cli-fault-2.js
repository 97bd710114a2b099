var diagnosticsOf$,logSafe$,redact$,describeDiagnostic$,printAside$;function load0(){return require("./engine-faults.js")}function load1(){return require("./reporters-log-text.js")}function load2(){return require("./secrets-redact.js")}function load3(){return require("./input-diagnostic.js")}function load4(){return require("./cli-terminal-print.js")}
// src/cli/fault.ts
function describeFault(error){return(diagnosticsOf$??=load0().diagnosticsOf)(error).map(fault=>(logSafe$??=load1().logSafe)((redact$??=load2().redact)((describeDiagnostic$??=load3().describeDiagnostic)(fault)))).join("\n")}function printFault(error){(printAside$??=load4().printAside)(`${describeFault(error)}
`)}module.exports={__esModule:true,describeFault,printFault};
