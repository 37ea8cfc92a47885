import { spawn } from 'node:child_process';
import { findFirefox } from '../../.scripts/find-browser.js';

/** On Linux, Firefox reaches Mesa through a display. Xvfb picks a free one and writes its number to descriptor 3. */
function startDisplay() {
  const xvfb = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  return new Promise((resolve, reject) => {
    const fail = (cause) => reject(new Error('Firefox needs Xvfb (Debian: xvfb), which did not start.', { cause }));
    xvfb.on('error', fail).on('exit', fail);
    xvfb.stdio[3].once('data', (number) => resolve({ name: `:${parseInt(number, 10)}`, stop: () => xvfb.kill() }));
  });
}

export async function launchFirefox() {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error('No Firefox found. Install it, or set TWINCAST_FIREFOX.');
  const { default: puppeteer } = await import('puppeteer-core');
  const display = process.platform === 'linux' ? await startDisplay() : undefined;
  try {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      headless: !display,
      env: { ...process.env, DISPLAY: display?.name, MOZ_ENABLE_WAYLAND: '0' },
      timeout: 120_000,
      protocolTimeout: 600_000,
      extraPrefsFirefox: { 'webgl.force-enabled': true, 'webgl.sanitize-unmasked-renderer': false },
    });
    return { newPage: () => browser.newPage(), close: () => browser.close().finally(() => display?.stop()) };
  } catch (error) {
    display?.stop();
    throw error;
  }
}
