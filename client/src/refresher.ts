import type { Extension } from './extension';

/** Runs `update` once at a time. However many calls come while it runs, one more run follows. */
export function refresher({ server }: Extension, update: () => Promise<void>): () => void {
  let isRunning = false;
  let isStale = false;
  const refresh = async (): Promise<void> => {
    isStale = true;
    if (isRunning) return;
    isRunning = true;
    while (isStale) {
      isStale = false;
      await update().catch(server.logError);
    }
    isRunning = false;
  };
  return () => void refresh();
}

/** A refresher that also runs whenever the project has been checked, and that never starts the server. */
export function followProject(extension: Extension, update: () => Promise<void>): () => void {
  const { server, subscriptions } = extension;
  const refresh = refresher(extension, async () => (server.isStarted ? update() : undefined));
  subscriptions.push(server.onChanged(({ isSettled }) => isSettled && refresh()));
  return refresh;
}
