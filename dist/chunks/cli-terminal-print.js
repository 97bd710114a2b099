var EXIT$;function load0(){return require("./cli-command.js")}
// src/cli/terminal/print.ts
function print(text){write(process.stdout,text,endUnlessClosedPipe)}function printAside(text){write(process.stderr,text,ignore)}function write(stream,text,onError){if(!stream.listeners("error").includes(onError))stream.on("error",onError);stream.write(text)}function endUnlessClosedPipe({code,message}){if(code==="EPIPE")return;printAside(`The output cannot be written (${message}). Send it somewhere else.
`);process.exit((EXIT$??=load0().EXIT).error)}function ignore(){}module.exports={__esModule:true,print,printAside};
