// src/config/default-paths.ts
var DEFAULT_CONFIG_PATHS,make$0=()=>[".github/agent-governance.yml",".github/agent-governance.yaml"];module.exports={__esModule:true,get DEFAULT_CONFIG_PATHS(){return DEFAULT_CONFIG_PATHS??=make$0()}};
