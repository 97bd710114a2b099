var beforeTodos$;function load0(){return require("./guard-evidence-todos-2.js")}module.exports={__esModule:true,beforeTodos:beforeTodos$??=load0().beforeTodos};
