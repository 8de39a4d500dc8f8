import { writeFileSync } from 'node:fs';
import { type Plugin, defineConfig, runnerImport } from 'vite';

const jsonSchema: Plugin = {
  name: 'scenario-json-schema',
  async writeBundle() {
    const { module } = await runnerImport<{ scenarioJsonSchema: () => object }>('./src/scenario/jsonSchema.ts');
    writeFileSync('dist/scenario.schema.json', `${JSON.stringify(module.scenarioJsonSchema(), null, 2)}\n`);
  },
};

// The libraries are bundled, so the package has no dependencies and starts without resolving any.
export default defineConfig({
  publicDir: false,
  plugins: [jsonSchema],
  ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: 'src/cli/warren.ts',
    target: 'node26',
    outDir: 'dist/cli',
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
