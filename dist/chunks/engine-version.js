var VERSION$;function load0(){return require("./engine-version-2.js")}module.exports={__esModule:true,VERSION:VERSION$??=load0().VERSION};
