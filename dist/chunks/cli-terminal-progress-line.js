var import_runtime;
var import_node_worker_threads;
// src/cli/terminal/progress-line.ts
var ERASE_LINE = "\r\x1B[K";
function startProgressLine() {
  const shared = () => new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const drawing = { sessions: shared(), frames: shared(), erase: ERASE_LINE };
  const worker = new (import_node_worker_threads ??= require("node:worker_threads")).Worker(`(${draw})()`, { eval: true, workerData: drawing });
  worker.on("error", () => {
  });
  return {
    countSession: () => void Atomics.add(drawing.sessions, 0, 1),
    async clear() {
      await worker.terminate();
      if (Atomics.load(drawing.frames, 0) > 0) process.stderr.write(ERASE_LINE);
    }
  };
}
function draw() {
  const [quietSeconds, frameMs, spinner] = [1, 125, "-\\|/"];
  const { sessions, frames, erase } = process.getBuiltinModule("node:worker_threads").workerData;
  setInterval(() => {
    const seconds = Math.floor(process.uptime());
    if (seconds < quietSeconds) return;
    const read = Atomics.load(sessions, 0);
    const mark = spinner[Atomics.add(frames, 0, 1) % spinner.length];
    process.getBuiltinModule("node:fs").writeSync(2, `${erase}${mark} ${seconds}s, sessions read: ${read}`);
  }, frameMs);
}
module.exports = {
  __esModule: true,
  startProgressLine
};
