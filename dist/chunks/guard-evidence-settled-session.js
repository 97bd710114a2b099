var import_promises;
// src/guard/evidence/settled-session.ts
var PAUSES, make_PAUSES = () => [120, 280];
async function readSettled(live, hasCaughtUp) {
  const read = () => live.read().catch(() => null);
  let session = await read();
  for (const pause of PAUSES ??= make_PAUSES()) {
    if (session && hasCaughtUp(session)) break;
    await (0, (import_promises ??= require("node:timers/promises")).setTimeout)(pause);
    session = await read() ?? session;
  }
  return session;
}
module.exports = {
  __esModule: true,
  readSettled
};
