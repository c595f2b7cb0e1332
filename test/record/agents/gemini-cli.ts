import fs from 'node:fs';
import { posix } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { furnishForGemini } from '../random/gemini-cli';
import { type Entry, entryOf, ROOT } from '../recording';
import { type Driver, inCase, ownSkills, PROMPT, type Session, skillsInXml, stringsIn } from './driver';

interface Turn {
  systemInstruction: unknown;
  contents: unknown[];
}

const CONTEXT =
  /--- Context from: ([^\n]*) ---\n(.*?)\n(?:(--- End of Context from: \1 ---)|\.\.\. \[Tool output trunc)/gs;
const FLAT_FILE = /^--- File: ([^\n]*) ---\n(.*?)\n--- End of File: \1 ---$/gms;
const IMPORT_EDGE = /(<!-- Imported from: [^ \n]+ -->\n|\n<!-- End of import from: [^ \n]+ -->)/;

const SETTINGS = {
  'security.auth.selectedType': 'gemini-api-key',
  'general.enableAutoUpdate': false,
  'general.enableAutoUpdateNotification': false,
  'privacy.usageStatisticsEnabled': false,
  'telemetry.enabled': false,
  'tools.useRipgrep': false,
};

/** Edits the unpacked copy in place, so that its comments, line ends and mistakes stay. */
function addMockSettings(file: string) {
  let text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '{}';
  for (const [key, value] of Object.entries(SETTINGS)) text = applyEdits(text, modify(text, key.split('.'), value, {}));
  fs.mkdirSync(posix.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

/** Folds each expanded import back to the `@path` that was typed, and lists it after its importer. */
function unfold(top: string, expanded: string) {
  const files = [{ path: top, text: '' }];
  const open = [...files];
  for (const piece of expanded.split(IMPORT_EDGE)) {
    const current = open.at(-1)!;
    const written = /^<!-- Imported from: ([^ \n]+) -->\n$/.exec(piece)?.[1];
    if (written) {
      current.text += `@${written}`;
      const path = written.startsWith(ROOT) ? inCase(written) : posix.join(posix.dirname(current.path), written);
      files.push({ path: path.replace(/\/$/, ''), text: '' });
      open.push(files.at(-1)!);
    } else if (IMPORT_EDGE.test(piece)) open.pop();
    else current.text += piece;
  }
  return files.map((file) => ({ ...file, isOpen: open.includes(file) }));
}

function entriesIn(request: unknown, when: Entry['when'], { sourceOf }: Session): Entry[] {
  const sections = stringsIn(request).flatMap((text) => [...text.matchAll(CONTEXT)]);
  return sections.flatMap(([, top = '', expanded = '', end]) => {
    const flat = [...expanded.matchAll(FLAT_FILE)];
    // The first of these is headed by its folder.
    if (flat.length > 0)
      return flat.map(([, path = '', text = ''], at) => entryOf(inCase(at ? path : top), when, text));
    return unfold(inCase(top), expanded).map(({ path, text, isOpen }) => {
      const isCut = !end && isOpen && !sourceOf(path)?.trim().endsWith(text.trim());
      return isCut ? { path, when, truncated: true, charsAbout: text.length } : entryOf(path, when, text);
    });
  });
}

const skillsIn = ({ systemInstruction }: Turn) => skillsInXml(stringsIn(systemInstruction).join('\n'));

export const geminiCli: Driver<Turn> = {
  id: 'gemini-cli',
  package: '@google/gemini-cli',
  executable: '.bin/gemini',
  launch(url, { HOME, GEMINI_CLI_HOME = HOME }) {
    addMockSettings(`${GEMINI_CLI_HOME}/.gemini/settings.json`);
    return {
      args: ['-m', 'gemini-2.5-pro', '-p', PROMPT],
      env: {
        GEMINI_API_KEY: 'dummy',
        GOOGLE_GEMINI_BASE_URL: url,
        GEMINI_CLI_TRUST_WORKSPACE: 'true',
        GEMINI_CLI_NO_RELAUNCH: 'true',
      },
    };
  },
  isTurn: (url) => url.includes(':streamGenerateContent'),
  reply(file) {
    const part = file ? { functionCall: { name: 'read_file', args: { file_path: file } } } : { text: 'done' };
    const candidates = [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }];
    return [{ candidates, usageMetadata: { promptTokenCount: 1, totalTokenCount: 2 } }];
  },
  read(session, bare) {
    const [first, ...later] = session.turns as [Turn, ...Turn[]];
    const loaded = [
      ...entriesIn([first.systemInstruction, first.contents], 'start', session),
      ...later.flatMap(({ contents }) => entriesIn(contents.at(-1), 'touch', session)),
    ];
    return { loaded, ...ownSkills(skillsIn(first), skillsIn(bare)) };
  },
  furnish: furnishForGemini,
};
