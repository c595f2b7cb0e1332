import { groupBy } from '../common/collections';
import { projectOf } from '../layers/project';
import { editsForRenames } from '../references/stale/renames';
import { workspaceEditOf } from './convert';
import type { Feature } from './feature';

export const renameFeature: Feature = {
  capabilities: {
    workspace: { fileOperations: { willRename: { filters: [{ scheme: 'file', pattern: { glob: '**' } }] } } },
  },
  register(server) {
    server.connection.workspace.onWillRenameFiles(({ files }) => {
      const renames = files.map(({ oldUri, newUri }) => ({ from: server.pathOf(oldUri), to: server.pathOf(newUri) }));
      const documentChanges = [...groupBy(renames, ({ from }) => server.workspaceAt(from))].flatMap(
        ([workspace, inIt]) =>
          workspaceEditOf(server, workspace, editsForRenames(projectOf(workspace), inIt)).documentChanges ?? [],
      );
      return documentChanges.length > 0 ? { documentChanges } : null;
    });
  },
};
