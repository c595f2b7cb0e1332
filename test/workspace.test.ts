import { expect, it } from 'vitest';
import { pathIndexOf } from '../server/src/workspace/path-index';
import { app, inMemory } from './support/tree';

it.each([
  [false, [false, false, false]],
  [true, [true, true, false]],
])('a listed folder answers as the disk would (it ignores case: %s)', (ignoreCase, answers) => {
  const { workspace } = inMemory(app({ 'Notes.md': '', 'Docs/a.md': '' }), { ignoreCase });
  workspace.list(workspace.root);
  const names = ['notes.md', 'docs/a.md', 'other/a.md'];
  expect(names.map((name) => workspace.isFile(`${workspace.root}/${name}`))).toEqual(answers);
});

it('finds files by their whole name, however many names are sought', () => {
  const names = Array.from({ length: 40 }, (_, index) => `f${index}.ts`);
  const paths = names.flatMap((name) => [name, `a/${name}`, `a/x${name}`]);
  const index = pathIndexOf(inMemory(app(Object.fromEntries(paths.map((path) => [path, ''])))).workspace);
  expect(names.map((name) => index.filesNamed(name))).toEqual(names.map((name) => [`a/${name}`, name]));
});
