var setTimeout$;var load0_;function load0(){return load0_??=require("node:timers/promises")}
// src/guard/evidence/settled-session.ts
var PAUSES,make$0=()=>[120,280];async function readSettled(live,hasCaughtUp){const read=()=>live.read().catch(()=>null);let session=await read();for(const pause of PAUSES??=make$0()){if(session&&hasCaughtUp(session))break;await(setTimeout$??=load0().setTimeout)(pause);session=await read()??session}return session}module.exports={__esModule:true,readSettled};
