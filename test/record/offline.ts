import { spawnSync } from 'node:child_process';
import os from 'node:os';

/** Runs a command in a new network namespace, which has a loopback device and nothing else. */
const UNSHARE = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

const REFUSAL = 'The agents cannot be kept offline here, so none was started.';
const NEEDS = 'Recording needs Linux with `unshare`, `ip` and the right to make user and network namespaces.';

export function demandNamespaces() {
  const { status, error, stderr } = spawnSync('unshare', [...UNSHARE, 'true'], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${REFUSAL}\n${NEEDS}\n${error?.message ?? stderr.trim()}`);
}

export function demandLoopbackOnly(devices = os.networkInterfaces()) {
  const outward = Object.keys(devices).filter((name) => devices[name]!.some(({ internal }) => !internal));
  if (outward.length > 0) throw new Error(`${REFUSAL}\nThis process can reach the network: ${outward.join(', ')}.`);
}

/** Runs a TypeScript file with no network, at low priority, and gives its exit code. */
export function runOffline(script: string, args: readonly string[], env: NodeJS.ProcessEnv): number {
  const command = ['nice', process.execPath, ...process.execArgv, script, ...args];
  return spawnSync('unshare', [...UNSHARE, ...command], { stdio: 'inherit', env }).status ?? 2;
}
