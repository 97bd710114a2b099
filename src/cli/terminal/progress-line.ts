import { Worker } from 'node:worker_threads';

const ERASE_LINE = '\r\u001b[K';

interface Drawing {
  /** One number each, shared between the threads. */
  sessions: Int32Array;
  frames: Int32Array;
  erase: string;
}

/** One large session holds the main thread for seconds, during which no timer fires. So another thread draws. */
export function startProgressLine(): { countSession(): void; clear(): Promise<void> } {
  const shared = () => new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const drawing: Drawing = { sessions: shared(), frames: shared(), erase: ERASE_LINE };
  const worker = new Worker(`(${draw})()`, { eval: true, workerData: drawing });
  // A line that cannot be drawn must not change the verdict.
  worker.on('error', () => {});
  return {
    countSession: () => void Atomics.add(drawing.sessions, 0, 1),
    async clear() {
      await worker.terminate();
      if (Atomics.load(drawing.frames, 0) > 0) process.stderr.write(ERASE_LINE);
    },
  };
}

/** Runs from its own source, so it can use nothing else of this file. */
function draw(): void {
  const [quietSeconds, frameMs, spinner] = [1, 125, '-\\|/'];
  const { sessions, frames, erase }: Drawing = process.getBuiltinModule('node:worker_threads').workerData;
  setInterval(() => {
    const seconds = Math.floor(process.uptime());
    if (seconds < quietSeconds) return;
    const read = Atomics.load(sessions, 0);
    const mark = spinner[Atomics.add(frames, 0, 1) % spinner.length];
    // A worker's `process.stderr` goes through the main thread.
    process.getBuiltinModule('node:fs').writeSync(2, `${erase}${mark} ${seconds}s, sessions read: ${read}`);
  }, frameMs);
}
