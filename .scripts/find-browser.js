import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const { env } = process;

const onPath = (...names) => names.flatMap((name) => (env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)));
const onMac = (app, program = app) => `/Applications/${app}.app/Contents/MacOS/${program}`;
const onWindows = (program) =>
  [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean).map((dir) => join(dir, program));

/** A setting that points at nothing is an error: quietly testing another browser would mislead. */
function namedBy(variable) {
  const value = env[variable];
  if (!value) return undefined;
  const path = [value, ...onPath(value)].find(existsSync);
  if (!path) throw new Error(`${variable} names "${value}", which does not exist.`);
  return path;
}

/** The path of a Chrome, Chromium or Edge on this machine, or undefined. */
export function findChromium() {
  const usualPlaces = [
    ...onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'),
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => onMac(app)),
    ...['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap(onWindows),
    chromium.executablePath(),
  ];
  return namedBy('TWINCAST_BROWSER') ?? namedBy('CHROME_BIN') ?? namedBy('CHROME_PATH') ?? usualPlaces.find(existsSync);
}

/** The path of a Firefox on this machine, or undefined. */
export function findFirefox() {
  const usualPlaces = [
    ...onPath('firefox-esr', 'firefox'),
    onMac('Firefox', 'firefox'),
    ...onWindows('Mozilla Firefox/firefox.exe'),
  ];
  return namedBy('TWINCAST_FIREFOX') ?? usualPlaces.find(existsSync);
}
