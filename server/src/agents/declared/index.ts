// The user's own agents, from `customAgents` in the configuration.
import { joinPath } from '../../common/paths';
import { CONFIG_FILE_NAME, configOf, homeConfigOf } from '../../workspace/config';
import type { Workspace } from '../../workspace/workspace';
import type { Agent } from '../agent';
import { NEXT_SESSION } from '../steps/effects';
import { loadReadingList, type ReadingList } from './load';

/** A plain name that is sought in every folder on the way is an entry file wherever it lies. */
function entryPatternsOf({ reads }: ReadingList): Agent['projectFiles'] {
  return reads
    .filter(({ from }) => from === 'walk')
    .flatMap(({ files }) => files.filter((name) => /^[\w.-]+$/.test(name)))
    .map((name) => [new RegExp(`/${name.replaceAll('.', '\\.')}$`), 'entry']);
}

function agentOf(list: ReadingList): Agent {
  return {
    id: list.id,
    name: list.name,
    basis: { kind: 'declared' },
    projectFiles: entryPatternsOf(list),
    projectFolders: [],
    // Its declaration is what makes an agent from the home folder known.
    homeFiles: ({ home }) => (list.isConfined ? [] : [{ path: joinPath(home, CONFIG_FILE_NAME), kind: 'config' }]),
    isUsedIn: () => list.isConfined,
    load: (workspace, { cwd }) => loadReadingList(workspace, list, cwd),
    list: () => ({ listed: [], skipped: [], faults: [] }),
    effectOfEdit: () => NEXT_SESSION,
    unseen: [{ en: 'Whatever its reading list does not name', zh: '读取列表之外的一切内容' }],
  };
}

export function agentsInConfig(workspace: Workspace): readonly Agent[] {
  const personal = Object.values(homeConfigOf(workspace).customAgents ?? {});
  return Object.entries(configOf(workspace).customAgents ?? {}).map(([id, declared]) =>
    agentOf({ id, name: declared.name ?? id, reads: declared.reads, isConfined: !personal.includes(declared) }),
  );
}
