// Installs a Chromium unless the machine has a browser that the tests can drive.
import { existsSync } from 'node:fs';
import { findChromium } from './find-browser.js';
import { fail, run } from './shell.js';

function hasBrowser() {
  try {
    return findChromium() !== undefined;
  } catch (error) {
    fail(error.message);
  }
}

/** Ubuntu has apt too, but its `chromium` is a stub for a snap, which doesn't run in containers. */
const canUseApt = () =>
  process.getuid?.() === 0 && existsSync('/usr/bin/apt-get') && !existsSync('/usr/share/doc/ubuntu-keyring');

if (!hasBrowser()) {
  console.error('No Chrome, Chromium or Edge was found. (TWINCAST_BROWSER can name one.)');
  if (canUseApt()) {
    console.error("Installing Debian's Chromium, with Mesa's llvmpipe driver…");
    const packages = 'chromium libgl1-mesa-dri libegl1 libgles2 fonts-dejavu-core';
    run(`apt-get update -qq && apt-get install -y -qq ${packages}`, { DEBIAN_FRONTEND: 'noninteractive' });
  } else {
    console.error("Installing Playwright's Chromium…");
    run(`npx playwright-core install --no-shell ${process.getuid?.() === 0 ? '--with-deps ' : ''}chromium`);
  }
  if (!hasBrowser()) fail('The browser was installed, but cannot be found. Name it in TWINCAST_BROWSER.');
}
