// Installs the dependencies unless they are in place, so `npm start` and `npm test` work on a fresh checkout.
import { execSync, spawnSync } from 'node:child_process';

if (spawnSync('npm ls --depth=0', { shell: true, stdio: 'ignore' }).status !== 0) {
  execSync('npm ci --ignore-scripts', { stdio: 'inherit' });
}
