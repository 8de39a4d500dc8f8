import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: '../browser/support/serveSite.ts',
  outputDir: '../../test-results',
  forbidOnly: true,
  timeout: 240_000,
  reporter: 'list',
});
