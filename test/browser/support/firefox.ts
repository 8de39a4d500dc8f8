import type { LaunchOptions } from '@playwright/test';
import { findProgram } from './findProgram';

const COMMANDS = ['firefox-esr', 'firefox'];
const APPLICATIONS = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** With no proxy and no name look-ups, Firefox's own services reach nothing. The site is served on 127.0.0.1. */
const OFFLINE = {
  'network.proxy.type': 0,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'dom.push.connection.enabled': false,
};

/** An ordinary Firefox, driven through WebDriver BiDi. */
export function firefoxOptions(): LaunchOptions {
  const executablePath = findProgram(process.env.FIREFOX_PATH, COMMANDS, APPLICATIONS);
  if (!executablePath)
    throw new Error('No Firefox was found. Install it (on Debian, firefox-esr), or set FIREFOX_PATH.');
  return { channel: 'moz-firefox', executablePath, firefoxUserPrefs: OFFLINE };
}
