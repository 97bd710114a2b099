import { homedir } from 'node:os';

/** For a path that no shell has seen. */
export const fromHome = (path: string): string => path.replace(/^~(?=[\\/])/, () => homedir());
