// `npm run eval -- --corpus FOLDER`: what `check` says on a folder of real repositories.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { placeFinding } from '../../server/src/cli/placed-finding';
import { compareText, groupBy, sumOf } from '../../server/src/common/collections';
import { projectOf } from '../../server/src/layers/project';
import { checkProject, familyOf, filesToCheck, isLoud } from '../../server/src/rules/check';
import { diskHost } from '../../server/src/workspace/disk';
import { Workspace } from '../../server/src/workspace/workspace';

const SAMPLE_SIZE = 100;
const FOUND_TARGET = 75;
const WORTH_FIXING_TARGET = 90;

/** For `parseArgs`. */
export const CORPUS_OPTIONS = {
  corpus: { type: 'string' },
  defects: { type: 'string' },
  judged: { type: 'string' },
  seed: { type: 'string' },
} as const;

interface Options {
  /** A folder with one repository in each subfolder, named `owner+name`. */
  corpus: string;
  /** JSON lines of `Defect`. */
  defects?: string;
  /** JSON lines of `Verdict`. */
  judged?: string;
  seed?: string;
}

interface Defect {
  /** `owner/name`. */
  repo: string;
  path: string;
  line: number;
  kind: keyof typeof FAMILIES_BY_DEFECT;
}

interface Verdict {
  /** As the sample prints it: `owner+name/path:line rule`. */
  finding: string;
  worthFixing: boolean;
}

const FAMILIES_BY_DEFECT = {
  'dead-path': ['reference', 'skill'],
  'missing-script': ['reference'],
  'broken-import': ['reference'],
  'size-cut': ['size'],
  contradiction: ['conflict'],
  'front-matter': ['loading', 'skill', 'file'],
  'unclosed-fence': ['file'],
  encoding: ['file'],
};

type Found = ReturnType<typeof checkRepository>['findings'][number];

const realPath = (file: string) => (fs.existsSync(file) ? fs.realpathSync(file) : file);

function readLines<Item>(file: string): Item[] {
  const lines = fs.readFileSync(file, 'utf8').split('\n');
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
}

/** A corpus keeps the files that it may not copy as empty ones, so those do not count. */
function checkRepository(root: string, home: string) {
  const project = projectOf(new Workspace({ ...diskHost({ trusted: true }), home, env: {} }, root));
  const hasText = (file: { path: string }) => project.workspace.status(file.path)?.size !== 0;
  const findings = checkProject(project)
    .filter((finding) => !finding.suppressedBy && finding.severity !== 'hint' && hasText(finding))
    .map((finding) => {
      const { line, endLine, rule, severity, message } = placeFinding(project, finding, 'en');
      const name = path.relative(path.dirname(root), finding.path);
      return { path: finding.path, name, key: `${name}:${line} ${rule}`, line, endLine, rule, severity, message };
    });
  return { findings, files: filesToCheck(project).filter(hasText).length };
}

function checkRepositories(folder: string) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'context-layers-')));
  try {
    const repositories = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    return repositories.map(({ name }) => checkRepository(path.join(folder, name), home));
  } finally {
    fs.rmSync(home, { recursive: true });
  }
}

function isFound(folder: string, defect: Defect, findings: Found[]) {
  const file = realPath(path.join(folder, defect.repo.replace('/', '+'), defect.path));
  // Front matter in the wrong place is reported where it lies or where it belongs.
  const isOnLine = ({ line, endLine }: Found) =>
    defect.kind === 'front-matter' || (line <= defect.line && defect.line <= endLine);
  return findings.some(
    (found) =>
      FAMILIES_BY_DEFECT[defect.kind].includes(familyOf(found.rule)) &&
      isOnLine(found) &&
      realPath(found.path) === file,
  );
}

/** Ranked by a hash, so that a finding stays in the sample when others come and go. */
function sampleOf(findings: Found[], seed: string) {
  const rank = ({ name, line, rule }: Found) => createHash('sha1').update(`${seed}${name}${line}${rule}`).digest('hex');
  return findings.toSorted((a, b) => compareText(rank(a), rank(b))).slice(0, SAMPLE_SIZE);
}

function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** Prints the figures, and tells whether those that it could work out meet their targets. */
export function reportOnCorpus({ corpus, defects, judged, seed = '1' }: Options, print = console.log): boolean {
  const folder = fs.realpathSync(corpus);
  const results = checkRepositories(folder).filter(({ files }) => files > 0);
  const findings = results.flatMap((result) => result.findings);
  const loud = findings.filter(isLoud);
  let allMet = true;
  const figure = (text: string, target: string, isMet: boolean) => {
    print(`  ${text} (target ${target}: ${isMet ? 'met' : 'missed'})`);
    allMet &&= isMet;
  };

  print(`${results.length} repositories, ${sumOf(results, ({ files }) => files)} context files`);
  print(`  ${loud.length} warnings and errors, ${findings.length - loud.length} infos`);
  const byRule = [...groupBy(loud, ({ rule }) => rule)].sort(([, a], [, b]) => b.length - a.length);
  for (const [rule, { length }] of byRule) print(`  ${String(length).padStart(6)} ${rule}`);
  const security = loud.filter(({ rule }) => familyOf(rule) === 'security');
  print(`  ${security.length} security warnings and errors`);
  for (const { key, message } of security) print(`    ${key}: ${message}`);
  const infos = median(results.map((one) => one.findings.filter((found) => !isLoud(found)).length / one.files));
  figure(`${infos.toFixed(2)} infos per context file in the median repository`, 'at most 1', infos <= 1);

  if (defects) {
    const known = readLines<Defect>(defects);
    const missed = known.filter((defect) => !isFound(folder, defect, findings));
    const found = known.length - missed.length;
    figure(
      `${found} of ${known.length} known defects found`,
      `${FOUND_TARGET}%`,
      100 * found >= FOUND_TARGET * known.length,
    );
    for (const defect of missed) print(`    missed ${defect.repo} ${defect.path}:${defect.line} ${defect.kind}`);
  }

  const sample = sampleOf(loud, seed);
  const verdicts = new Map((judged ? readLines<Verdict>(judged) : []).map((one) => [one.finding, one.worthFixing]));
  const unjudged = sample.filter(({ key }) => !verdicts.has(key));
  if (judged) {
    // What nobody has read does not count as right.
    const right = sample.filter(({ key }) => verdicts.get(key)).length;
    const text = `${right} of ${sample.length} sampled worth fixing, ${unjudged.length} not judged`;
    figure(text, `${WORTH_FIXING_TARGET}%`, 100 * right >= WORTH_FIXING_TARGET * sample.length);
  }
  for (const { key, message } of unjudged) print(`judge ${key}: ${message}`);
  return allMet;
}
