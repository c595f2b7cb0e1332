// Lets `npm start` and `npm test` be the first command in a fresh clone. It can use nothing that npm installs.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// In a global install from git, which is how pre-commit installs a hook, npm leaves the clone bare for `prepare`.
if (!existsSync('node_modules')) execSync('npm ci --global=false --include=dev', { stdio: 'inherit' });
