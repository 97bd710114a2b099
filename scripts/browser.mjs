// Finds and starts the browser for the tests and the README's picture.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-quic', '--disable-gpu'];

export const NO_BROWSER = 'no Chromium was found. Put it on PATH, or set CHROMIUM_PATH to it.';

export function findBrowser({ CHROMIUM_PATH, PATH = '' } = process.env) {
  const folders = PATH.split(delimiter).filter(Boolean);
  return CHROMIUM_PATH || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function startBrowser() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(`Cannot start a browser: ${NO_BROWSER}`);
  return chromium.launch({ executablePath, args: OFFLINE });
}
