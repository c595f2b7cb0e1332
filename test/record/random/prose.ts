// The text of context files: Markdown of every shape, imports, encodings and sizes.
import { posix } from 'node:path';
import type { FileSpec } from '../../support/tree';
import { ROOT } from '../recording';
import type { Monorepo } from './monorepo';

/** In these, % stands for a marker or for an `@path`. */
// biome-ignore format: a long list of short forms
const PASSAGES = [
  '# Title %', 'Use tabs. %', '不要提交密钥。%', '- one\n- two %', '1. first\n   - inner %', '> quote %',
  '---', '<!-- note % -->', '<!--\nlong\n\nnote %\n-->', 'text <!-- inline % --> text', '<!-- a --> after %',
  '  <!-- indented % -->', '<!-- a --><!-- b % -->', '- <!-- in a list % -->', '<rules>\n%\n</rules>',
  '```\n<!-- code % -->\n```', 'a ` stray tick %', 'Ask @alice about @acme/ui. %', 'me@example.com 🙂 %',
  'Title %\n===', '| a | b |\n|---|---|\n| % | <!-- c --> |', 'trailing spaces %  ', '\tTabbed %', '[x]: ./% "t"',
];
const PLAIN_IMPORTS = ['%', '%', 'See % for more.', '- %', '- Style: %', '详见 %'];
// biome-ignore format: a long list of short forms
const ODD_IMPORTS = [
  'See %.', '%, then go', '(%)', '(see %)', '"%"', "read '%' first", '%:', '%;', '%!', '%?', '%...', '%#usage',
  '见：%', '详见 %。', '（%）', '参考\u3000%', '%，然后', '\u00a0%', '**%**', '*%*', '_%_', '~~%~~',
  '**See** %', '**See:**%', '`%`', '`` a ` % ``', '`see % now`', '- `see % now`', '```\n%\n```', '~~~\n%\n~~~',
  '    %', '\t%', '\\%', '# %', '## See % ##', '%\n---', '> %', '>%', '> - %', '- > %', '1. %', '1) %', '- [ ] %',
  '- [x] see %', '* a\n\n  %', '- a\n  - %', '- a\n\n- %', '- a\n%', '- a\n  ```\n  %\n  ```', '[%](x.md)',
  '[see](%)', '![%](x.png)', '[%]', '[see % ]', '| a | b |\n|---|---|\n| % | c |', '|a|b|\n|-|-|\n|c|%|',
  'a | b\n--- | ---\n% | c', '<!-- % -->', '<!-- a --> %', '<b>%</b>', 'a <br>%', '<details>\n%\n</details>',
  '<details>\n\n%\n\n</details>', '<%>', 'a <code>%</code> b', 'line  \n%', '%\\\nnext', '%  \nnext', 'a&nbsp;%',
  'https://example.com %', '[^1]: %', '% %', '%,%', '→%', '*a*%',
];
const IMPORT_NAMES = ['n#.md', 'n#.md', 'docs/n#.md', 'docs/n#.md', '../n#.md', '.notes/n#.md', 'N#.MD', 'n#.txt'];
// biome-ignore format: a long list of short forms
const ODD_IMPORT_NAMES = [
  '文档/n#.md', 'docs/规范#.md', 'my notes#.md', '_n#.md', '#.md', 'a_b_#.md', '__x__/n#.md', 'n#.mdx',
  'README#', 'n#.json', 'n#.prisma', 'a(#).md', 'a+b#.md', 'a@b#.md', 'a&b#.md', 'n#.v2.md', '-n#.md',
  '[id]/n#.md', 'a~#.md',
];
const HEADERS = [
  '---\ntitle: x\n---\n',
  '---\n---\n',
  '---\na: [\n---\n\n',
  '---\nunclosed: x\n',
  '\n---\na: b\n---\n',
];
const BLANKS = ['', '\n', ' \t\r\n', '\uFEFF', '<!-- nothing -->\n', '---\na: b\n---\n'];
const FILLERS = ['Keep functions short.\n', '保持函数简短。\n', 'word ', '字', 'ok 🙂\r\n'];

export interface Limit {
  readonly size: number;
  readonly unit: 'bytes' | 'characters' | 'lines';
}

function importTarget(repo: Monorepo, folder: string, depth: number): string {
  const { dice } = repo;
  if (dice.chance(18)) return dice.pick([...repo.documents(), `${folder}/AGENTS.md`, `${folder}/missing.md`, folder]);
  const name = dice.pick(dice.chance(70) ? IMPORT_NAMES : ODD_IMPORT_NAMES).replace('#', String(repo.next()));
  const path = posix.join(dice.chance(8) ? 'home' : folder, name);
  if (!path.includes('/')) return folder;
  return dice.chance(7) ? addLinked(repo, path) : repo.add(path, proseFor(repo, path, depth + 1));
}

function mentionOf(repo: Monorepo, folder: string, target: string): string {
  const relative = posix.relative(folder, target) || '.';
  const forms = [
    relative,
    relative,
    relative,
    `./${relative}`,
    `./${relative}`,
    repo.countsBytes ? relative : `${ROOT}/${target}`,
  ];
  const written = repo.dice.pick([...forms, target.startsWith('home/') ? target.replace('home', '~') : relative]);
  return `@${repo.dice.chance(70) ? written.replaceAll(' ', '\\ ') : written}`;
}

/** With a BOM or CRLF now and then. */
export function encoded({ dice }: Monorepo, text: string): string {
  return (dice.chance(8) ? '\uFEFF' : '') + (dice.chance(15) ? text.replaceAll('\n', '\r\n') : text);
}

export function bodyFor(repo: Monorepo, path: string, depth = 0): string {
  const { dice } = repo;
  const folder = posix.dirname(path);
  const fill = (form: string, word: string) => form.replaceAll('%', () => word);
  const importLine = () =>
    fill(
      dice.pick(dice.chance(40) ? PLAIN_IMPORTS : ODD_IMPORTS),
      mentionOf(repo, folder, importTarget(repo, folder, depth)),
    );
  const passage = () =>
    dice.chance(depth < 6 ? 45 - depth * 4 : 0) ? importLine() : fill(dice.pick(PASSAGES), repo.marker());
  const passages = [repo.marker(), ...dice.several(0, depth === 0 ? 4 : 3, passage)];
  if (dice.chance(15)) passages.reverse();
  return passages.map((text) => text + dice.pick(['\n\n', '\n\n', '\n\n', '\n', '\n\n\n'])).join('');
}

function proseFor(repo: Monorepo, path: string, depth = 0): string {
  const { dice } = repo;
  if (dice.chance(6)) return dice.pick(BLANKS);
  const text = (dice.chance(12) ? dice.pick(HEADERS) : '') + bodyFor(repo, path, depth);
  return encoded(repo, dice.chance(20) ? text.trimEnd() : text);
}

/** A text that ends just before, at or after a limit. */
export function textNear(repo: Monorepo, { size, unit }: Limit, head = ''): FileSpec {
  const { dice } = repo;
  const repeat = dice.pick(unit === 'lines' ? FILLERS.filter((filler) => filler.endsWith('\n')) : FILLERS);
  const measure = (text: string) =>
    ({ bytes: Buffer.byteLength(text), characters: text.length, lines: text.split('\n').length - 1 })[unit];
  const [first, last] = [`${head}${repo.marker()}\n`, `${repo.marker()}\n`];
  const wanted = size + dice.pick([-2, -1, 0, 1, 2, 7, Math.round(size / 10), -Math.round(size / 3)]);
  const room = Math.max(0, wanted - measure(first + last));
  const times = Math.floor(room / measure(repeat));
  return { parts: [first, { repeat, times }, 'x'.repeat(room % measure(repeat)), last] };
}

function addLinked(repo: Monorepo, path: string): string {
  const { dice } = repo;
  const own = `${dice.pick([...repo.folders, 'home/dotfiles'])}/linked${repo.next()}.md`;
  const target = dice.chance(50) ? dice.pick([...repo.documents(), own]) : repo.add(own, proseFor(repo, own, 2));
  return repo.addLink(path, target);
}

/** A context file: mostly prose, else a link, a copy, or a text near one of the agent's limits. */
export function addContextFile(repo: Monorepo, path: string, limits: readonly Limit[] = []): string {
  const { dice } = repo;
  if (dice.chance(12)) return addLinked(repo, path);
  if (limits.length > 0 && dice.chance(10)) return repo.add(path, textNear(repo, dice.pick(limits)));
  if (dice.chance(2))
    return repo.add(path, { base64: Buffer.from(`${repo.marker()} café\n`, 'latin1').toString('base64') });
  const original = dice.chance(4) ? repo.tree.files[dice.pick(repo.documents())] : undefined;
  return repo.add(path, original ?? proseFor(repo, path));
}

/** Each name with its own chance, in each folder of the project, and less often above it. */
export function scatter(repo: Monorepo, chances: Record<string, number>, limits: readonly Limit[] = []) {
  for (const folder of [posix.dirname(repo.root), ...repo.folders]) {
    const weight = repo.folders.includes(folder) ? 1 : 0.3;
    for (const [name, chance] of Object.entries(chances)) {
      if (repo.dice.chance(chance * weight)) addContextFile(repo, `${folder}/${name}`, limits);
    }
  }
}
