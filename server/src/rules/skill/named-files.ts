import { groupBy } from '../../common/collections';
import { LISTED_KINDS } from '../../common/kinds';
import { memoize } from '../../common/memo';
import { extensionOf, nameOf, parentOf } from '../../common/paths';
import type { ContextFile } from '../../layers/context-file';
import type { Project } from '../../layers/project';
import { textOfField } from './fields';

function namesOf(project: Project, file: ContextFile): string[] {
  const name = nameOf(file.path);
  const byPlace = name === 'SKILL.md' ? nameOf(parentOf(file.path)) : name.slice(0, -extensionOf(name).length);
  return [byPlace.replace(/\.agent$/, ''), textOfField(project.documentOf(file), 'name')];
}

const filesByName = memoize((project: Project) => {
  const files = project.files().filter(({ kind }) => LISTED_KINDS.includes(kind));
  const named = files.flatMap((file) => namesOf(project, file).map((name) => ({ name, file })));
  return groupBy(named, ({ name }) => name.toLowerCase());
});

/** The skills, commands and subagents in the project or the home folder that go by this name, loaded or not. */
export function filesCalled(project: Project, name: string): ContextFile[] {
  return (filesByName(project).get(name.toLowerCase()) ?? []).map(({ file }) => file);
}
