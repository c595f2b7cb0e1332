import fs from 'node:fs';
import { joinPath } from '../common/paths';

/** Each one costs the system a handle, and those run out. */
const MAX_WATCHED_FOLDERS = 2_000;

/** Watches a changing set of folders, each without what lies deeper. */
export class FolderWatcher {
  private readonly watchers = new Map<string, fs.FSWatcher>();

  constructor(private readonly onChange: (path: string, isOnlyEdit: boolean) => void) {}

  watchOnly(folders: Iterable<string>): void {
    const wanted = new Set([...folders].slice(0, MAX_WATCHED_FOLDERS));
    for (const folder of this.watchers.keys()) if (!wanted.has(folder)) this.forget(folder);
    for (const folder of wanted) if (!this.watchers.has(folder)) this.watch(folder);
  }

  private watch(folder: string): void {
    try {
      const watcher = fs.watch(folder, { persistent: false }, (event, name) => {
        const path = name ? joinPath(folder, name) : folder;
        // A folder that was replaced needs a new watcher.
        this.forget(path);
        this.onChange(path, event === 'change');
      });
      this.watchers.set(
        folder,
        watcher.on('error', () => this.forget(folder)),
      );
    } catch {
      // The folder has just gone, or may not be read. Its parent's watcher tells when that changes.
    }
  }

  private forget(folder: string): void {
    this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
  }
}
