import path from 'node:path';
import { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { findProgram } from '../../../scripts/programs';
import { CACHE, installFromConda } from '../../support/conda';

/** A current VS Code, and 1.99, which Cursor 2.0 is built on. */
export const VERSIONS = [
  { vscode: '1.114.0', codeServer: '4.114.0' },
  { vscode: '1.99.3', codeServer: '4.99.4' },
];

export interface Editor {
  version: string;
  /** The editor's command line: the program, then its first arguments. */
  cli: [string, ...string[]];
  /** Absent for code-server, which is opened in Chromium. */
  desktop?: string;
}

function installCodeServer(micromamba: string, version: string): Editor['cli'] {
  const prefix = installFromConda(micromamba, 'code-server', version);
  // bin/code-server would use whichever node is on PATH, and splits arguments at spaces.
  return [path.join(prefix, 'bin/node'), path.join(prefix, 'share/code-server/out/node/entry.js')];
}

/** conda-forge's code-server where micromamba is on PATH, else Microsoft's desktop build. */
export async function installEditor({ vscode, codeServer }: (typeof VERSIONS)[number]): Promise<Editor> {
  const micromamba = findProgram('micromamba');
  if (micromamba) return { version: vscode, cli: installCodeServer(micromamba, codeServer) };
  const desktop = await downloadAndUnzipVSCode({ version: vscode, cachePath: CACHE });
  return { version: vscode, desktop, cli: [resolveCliPathFromVSCodeExecutablePath(desktop)] };
}
