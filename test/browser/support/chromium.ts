import { chromium } from '@playwright/test';
import { execSync } from 'node:child_process';
import { findProgram } from './findProgram';

// The headless shell comes first because it starts a page in half the time.
const COMMANDS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function findChromium() {
  return findProgram(process.env.CHROME_PATH, COMMANDS, [...APPLICATIONS, chromium.executablePath()]);
}

export function findOrInstallChromium(): string {
  if (!findChromium()) {
    const asRoot = process.getuid?.() === 0;
    const install = asRoot ? 'apt-get update && apt-get install -y chromium' : 'npx playwright install chromium';
    execSync(install, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
  const path = findChromium();
  if (!path) throw new Error('No Chrome or Chromium was found. Install one, or set CHROME_PATH.');
  return path;
}
