import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { findProgram } from '../../../scripts/programs';
import type { Editor } from './editors';
import { PATIENCE_MS } from './suite';

const FLAGS = [
  '--bind-addr=127.0.0.1:0',
  '--auth=password',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-proxy',
  '--ignore-last-opened',
];

function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
  if (!executablePath) throw new Error('The editor tests need Chromium. Install it, or name it in CHROMIUM.');
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}

/** Starts code-server on loopback behind a one-off password, and logs a blank page in to it. */
export async function startCodeServer([node, ...entry]: Editor['cli'], args: string[], env: Record<string, string>) {
  const browser = await launchChromium();
  const password = randomUUID();
  const server = spawn(node, [...entry, ...FLAGS, ...args], {
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...env, PASSWORD: password, EXTENSIONS_GALLERY: '{}' },
  });
  const exited = once(server, 'exit');
  const killGroup = () => server.exitCode === null && process.kill(-server.pid!, 'SIGKILL');
  process.once('exit', killGroup);
  const close = async () => {
    await browser.close();
    process.off('exit', killGroup);
    killGroup();
    await exited;
  };
  try {
    const origin = await new Promise<string>((resolve, reject) => {
      void exited.then(() => reject(new Error('code-server ended before it listened.')), reject);
      server.stdout.on('data', (data) => {
        const address = /listening on (http:\S+)/.exec(data)?.[1];
        if (address) resolve(address);
      });
    });
    const page = await browser.newPage({
      locale: 'en-US',
      // Compressing the workbench anew for each window would take longer than most tests.
      extraHTTPHeaders: { 'accept-encoding': 'identity' },
      viewport: { width: 1440, height: 900 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.request.post(new URL('login', origin).href, { form: { password }, maxRedirects: 0 });
    /** `paths` are the workbench's own parameters that name a file, such as `openFile`. */
    const visit = async (query: Record<string, string>, paths: Record<string, string>) => {
      const url = new URL(origin);
      const payload = Object.entries(paths).map(([key, file]) => [key, `vscode-remote://${url.host}${file}`]);
      url.search = new URLSearchParams({ ...query, payload: JSON.stringify(payload) }).toString();
      await page.goto(url.href);
    };
    return { page, visit, close };
  } catch (error) {
    await close();
    throw error;
  }
}
