import { launch, type Browser } from 'puppeteer-core';
import { findProgram } from '../browser/support/findProgram';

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

/** An ordinary Firefox, through WebDriver BiDi. Playwright sends commands that Firefox ESR does not know. */
export function launchFirefox(headless = true): Promise<Browser> {
  const executablePath = findProgram(process.env.FIREFOX_PATH, COMMANDS, APPLICATIONS);
  if (!executablePath)
    throw new Error('No Firefox was found. Install it (on Debian, firefox-esr), or set FIREFOX_PATH.');
  const defaultViewport = { width: 1280, height: 720 };
  return launch({
    browser: 'firefox',
    executablePath,
    headless,
    extraPrefsFirefox: OFFLINE,
    defaultViewport,
    timeout: 120_000,
  });
}
