// Lets `npm start` and `npm test` be the first command in a fresh clone. It can use nothing that npm installs.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules')) execSync('npm ci', { stdio: 'inherit' });
