import { defineConfig } from '@playwright/test';
import { findOrInstallChromium } from './test/browser/support/chromium';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  globalSetup: './test/browser/support/serveSite.ts',
  forbidOnly: true,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { viewport: { width: 1440, height: 900 }, launchOptions: { executablePath: findOrInstallChromium() } },
});
