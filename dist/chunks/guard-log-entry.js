var keyOfCall$,write$;function load0(){return require("./guard-log-entry-2.js")}module.exports={__esModule:true,keyOfCall:keyOfCall$??=load0().keyOfCall,write:write$??=load0().write};
