import { enableCompileCache } from 'node:module';
import { main } from './main';

// Each command's code is imported after this, and compiling it is a good part of a short run.
enableCompileCache();

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await main(process.argv.slice(2), {
  stdin: () => process.stdin,
  writeStdout: (output) => process.stdout.write(output),
  writeStderr: (output) => process.stderr.write(output),
});
