import { againstFloor } from '../against-floor.mjs';
import { sized } from '../options.mjs';

export const run = (folder) => againstFloor(folder, sized(100e6, 1e6), 5);
