import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export const CLI = path.resolve('dist/cli.js');

export function percentile(times: number[], share: number) {
  return times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(times.length * share))]!;
}

export const median = (times: number[]) => percentile(times, 0.5);
export const ms = (time: number) => `${time < 100 ? time.toFixed(1) : Math.round(time).toLocaleString('en')} ms`;
export const times = (ratio: number) => `${ratio.toFixed(ratio < 1 ? 2 : 1)}×`;

export function report(work: string, figure: string, target = '', isMet?: boolean) {
  console.log(`| ${work} | ${figure} | ${target}${isMet === undefined ? '' : isMet ? ': met' : ': **missed**'} |`);
}

export async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Every program runs with an empty home and environment. CI also stops claudelint's update check. */
export function environment(scratch: string) {
  const home = path.join(scratch, 'home');
  fs.mkdirSync(home, { recursive: true });
  return { PATH: process.env.PATH, HOME: home, CI: 'true', NO_UPDATE_NOTIFIER: '1' };
}

export function runNode(scratch: string, cwd: string, args: string[], input?: string) {
  const options = { cwd, input, env: environment(scratch), encoding: 'utf8', maxBuffer: 1 << 30 } as const;
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(process.execPath, args, options);
  const time = performance.now() - start;
  if (args.includes(CLI) && status !== 0 && status !== 1)
    throw new Error(`${args.join(' ')} failed in ${cwd}: ${stderr}`);
  return { time, stdout, stderr };
}

/** Median wall times. The programs take turns, so that a busy moment costs them all alike. */
export function race(scratch: string, cwd: string, programs: string[][], rounds: number) {
  const results = Array.from({ length: rounds }, () => programs.map((args) => runNode(scratch, cwd, args).time));
  return programs.map((_, index) => median(results.map((round) => round[index]!)));
}

export function peakMegabytes(scratch: string, cwd: string, args: string[]) {
  const probe = path.join(scratch, 'peak.cjs');
  fs.writeFileSync(
    probe,
    "process.on('exit', () => require('fs').writeSync(2, `\\npeak ${process.resourceUsage().maxRSS}`));",
  );
  return Math.round(Number(/peak (\d+)$/.exec(runNode(scratch, cwd, ['--require', probe, ...args]).stderr)![1]) / 1024);
}

export function installPeers(scratch: string) {
  const folder = path.join(scratch, 'peers');
  fs.mkdirSync(folder, { recursive: true });
  execFileSync('npm', [
    'install',
    '--silent',
    '--ignore-scripts',
    '--prefix',
    folder,
    '@yawlabs/ctxlint',
    'claude-code-lint',
  ]);
  const program = (name: string) => fs.realpathSync(path.join(folder, 'node_modules/.bin', name));
  const version = (name: string) =>
    JSON.parse(fs.readFileSync(path.join(folder, 'node_modules', name, 'package.json'), 'utf8')).version;
  return {
    versions: `ctxlint ${version('@yawlabs/ctxlint')}, claudelint ${version('claude-code-lint')}`,
    ctxlint: [program('ctxlint'), '.', '--format', 'json', '--depth', '10'],
    claudelint: [program('claudelint'), 'check-all', '--format', 'json', '--no-cache'],
  };
}
