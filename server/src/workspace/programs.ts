import { variableOf } from './config';
import type { Workspace } from './workspace';

/** Looks the name up and never runs it. Asked of the disk each time, so that no editor has to watch all of PATH. */
export function isOnPath(workspace: Workspace, name: string): boolean {
  const { files, platform } = workspace.host;
  const isWindows = platform === 'win32';
  const folders = (variableOf(workspace, 'PATH') ?? '').split(isWindows ? ';' : ':').filter(Boolean);
  const endings = isWindows ? ['', ...(variableOf(workspace, 'PATHEXT') ?? '.COM;.EXE;.BAT;.CMD').split(';')] : [''];
  return folders.some((folder) =>
    endings.some(
      (ending) => files.status(`${workspace.resolve(workspace.home, folder)}/${name}${ending}`)?.kind === 'file',
    ),
  );
}
