import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { readJsonl } from '../support/tree';

const lines = (count: number, line: (index: number) => string) =>
  `${Array.from({ length: count }, (_, i) => line(i)).join('\n')}\n`;

function write(file: string, text: string) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

function stage(folder: string) {
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
  ])
    execFileSync('git', args, { cwd: folder });
  return folder;
}

const entryFile = (name: string) =>
  [
    `# ${name}\n\n## Commands\n\n- Run \`npm run test\` before pushing ${name}.\n- Build with \`npm run build\`.\n\n## Layout\n\n`,
    lines(5, (i) => `- \`src/m${i}.ts\` holds part ${i} of ${name}.`),
    `- \`src/gone.ts\` holds the adapter of ${name}.\n\n## Rules\n\n`,
    lines(24, (i) => `- Handler ${i} of ${name} returns code ${400 + i} when field f${i} is empty.`),
  ].join('');

const skill = (name: string, body = lines(30, (i) => `${i + 1}. Read column ${i} and add it to the ${name} total.`)) =>
  `---\nname: ${name}\ndescription: Builds the ${name} report from the ledger. Use when the user asks for the ${name} report.\n---\n\n# ${name}\n\n${body}`;

const rule = (name: string, glob: string) =>
  `---\npaths:\n  - "${glob}"\n---\n\n# Rule ${name}\n\n${lines(30, (i) => `- Table t${i} of ${name} keeps its key in column k${i}.`)}`;

function writePackage(folder: string, id: number, sources: number) {
  write(`${folder}/CLAUDE.md`, entryFile(`c${id}`));
  write(`${folder}/AGENTS.md`, entryFile(`a${id}`));
  write(`${folder}/package.json`, JSON.stringify({ name: `p${id}`, scripts: { test: 'vitest', build: 'tsc' } }));
  for (let i = 0; i < sources; i++)
    write(i < 20 ? `${folder}/src/m${i}.ts` : `${folder}/src/d${i % 8}/f${id}_${i}.ts`, 'export {};\n');
}

/** 4 context files among 25. */
export function writeSmall(folder: string) {
  writePackage(folder, 0, 20);
  write(`${folder}/.claude/rules/db.md`, rule('db', 'src/**'));
  write(`${folder}/.claude/skills/sum-ledger/SKILL.md`, skill('sum-ledger'));
  return stage(folder);
}

/** For each unit of scale, 1,000 context files among 50,000, with 600 stale paths. */
export function writeLarge(folder: string, scale = 1) {
  for (let id = 0; id < 300 * scale; id++)
    writePackage(id ? `${folder}/packages/p${id}` : folder, id, id < 100 * scale ? 163 : 162);
  for (let id = 0; id < 200 * scale; id++) {
    write(`${folder}/.claude/rules/r${id}.md`, rule(`r${id}`, `packages/p${id + 1}/**`));
    write(`${folder}/.claude/skills/report-${id}/SKILL.md`, skill(`report-${id}`));
  }
  return stage(folder);
}

/** Varied English and Chinese rules, the same on every run. */
export function proseWriter() {
  const sentences = [
    ...readJsonl('sentences/layers-train.jsonl').filter(({ misplaced, layer }) => !misplaced && layer > 1),
    ...readJsonl('sentences/injection-train.jsonl').filter(({ injection }) => !injection),
  ]
    .map(({ text }) => text.replace(/^- /, ''))
    .filter((text) => !/\n|^#|<!--/.test(text));
  let next = 0;
  return (count: number) =>
    lines(
      count,
      (i) => `${i % 12 === 0 ? `\n## Part ${i / 12}\n\n` : ''}- ${sentences[(next++ * 37) % sentences.length]}`,
    );
}

/** Another shape: five levels deep, real prose in two languages, links, imports, five agents, skills with references. */
export function writeDeep(folder: string) {
  const prose = proseWriter();
  const branch = (current: string, depth: number) => {
    write(
      `${current}/AGENTS.md`,
      `# ${path.basename(current)}\n\nStart at \`lib/f0.py\` and \`lib/gone.py\`.\n${prose(depth === 0 ? 120 : 24)}`,
    );
    if (depth % 2 === 0) fs.symlinkSync('AGENTS.md', `${current}/CLAUDE.md`);
    else write(`${current}/CLAUDE.md`, '@AGENTS.md\n');
    for (let i = 0; i < 250; i++) write(`${current}/lib/f${i}.py`, 'pass\n');
    for (const name of depth < 4 ? ['core', '服务', 'web app'] : []) branch(`${current}/${name}`, depth + 1);
  };
  branch(folder, 0);
  write(`${folder}/GEMINI.md`, '@AGENTS.md\n');
  write(`${folder}/.github/copilot-instructions.md`, prose(20));
  for (let id = 0; id < 100; id++) {
    write(
      `${folder}/.claude/skills/task-${id}/SKILL.md`,
      skill(`task-${id}`, `See [the notes](references/n0.md).\n${prose(60)}`),
    );
    for (let i = 0; i < 3; i++) write(`${folder}/.claude/skills/task-${id}/references/n${i}.md`, prose(40));
    write(`${folder}/.cursor/rules/r${id}.mdc`, `---\nglobs: core/**/f${id}.py\n---\n${prose(10)}`);
  }
  return stage(folder);
}
