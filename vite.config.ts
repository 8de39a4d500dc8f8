import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: 'src/ui',
  publicDir: '../../public',
  // Relative addresses let the site live under any sub-path.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: { outDir: '../../dist', emptyOutDir: true, reportCompressedSize: false, chunkSizeWarningLimit: 5000 },
  test: { root: import.meta.dirname, include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});
