import type { Suite } from './suite';

const [url, ...flags] = process.argv.slice(2);
const { default: suite } = (await import(url!)) as { default: Suite };
const rows = await suite({ soak: flags.includes('--soak') });
process.send!(rows, () => process.exit());
