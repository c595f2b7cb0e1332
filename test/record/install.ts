import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { Driver } from './agents/driver';

export const executableOf = (folder: string, driver: Driver) => path.join(folder, 'node_modules', driver.executable);

export function versionOf(folder: string, driver: Driver): string {
  return JSON.parse(fs.readFileSync(path.join(folder, 'node_modules', driver.package, 'package.json'), 'utf8')).version;
}

/** Installs the newest release of each agent that the folder lacks. No code of theirs runs while there is a network. */
export function install(folder: string, drivers: readonly Driver[]) {
  const missing = drivers.filter((driver) => !fs.existsSync(executableOf(folder, driver)));
  if (missing.length === 0) return;
  const packages = missing.map((driver) => `${driver.package}@latest`);
  console.log(`Installing ${packages.join(', ')} into ${folder}`);
  const flags = ['--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync('npm', ['install', ...flags, ...packages], { stdio: 'inherit' });
}
