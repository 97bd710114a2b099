import { EXIT } from '../command.ts';

/** Writes to standard output. A reader that has seen enough, such as `head`, must not change the exit code. */
export function print(text: string): void {
  write(process.stdout, text, endUnlessClosedPipe);
}

/** Writes to standard error. A message that cannot be shown must not change the exit code either. */
export function printAside(text: string): void {
  write(process.stderr, text, ignore);
}

function write(stream: NodeJS.WriteStream, text: string, onError: (error: Error) => void): void {
  if (!stream.listeners('error').includes(onError)) stream.on('error', onError);
  stream.write(text);
}

function endUnlessClosedPipe({ code, message }: NodeJS.ErrnoException): void {
  if (code === 'EPIPE') return;
  printAside(`The output cannot be written (${message}). Send it somewhere else.\n`);
  process.exit(EXIT.error);
}

function ignore(): void {}
