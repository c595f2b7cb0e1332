import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const CACHE = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'context-layers');

/** Installs a conda-forge package once, outside the checkout, and returns its prefix. */
export function installFromConda(micromamba: string, name: string, version: string) {
  const prefix = path.join(CACHE, `${name}-${version}`);
  const finished = path.join(prefix, '.installed');
  if (!fs.existsSync(finished)) {
    fs.rmSync(prefix, { recursive: true, force: true });
    execFileSync(micromamba, ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', `${name}=${version}`], {
      stdio: 'inherit',
    });
    fs.writeFileSync(finished, '');
  }
  return prefix;
}
