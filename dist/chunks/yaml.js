import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_dist
} from "./yaml-2.js";
import "./runtime.js";
export default require_dist();
