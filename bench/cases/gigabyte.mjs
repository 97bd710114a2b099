import { againstFloor } from '../against-floor.mjs';
import { sized } from '../options.mjs';

export const run = (folder) => againstFloor(folder, sized(1e9, 1e6), 3);
