import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { app, type FileSpec, onDisk } from '../../support/tree';
import type { Editor } from './editors';

const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'files.autoSave': 'off',
  'git.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'window.dialogStyle': 'custom',
  // A tooltip under the resting mouse would cover what a test clicks next.
  'workbench.hover.delay': 3_600_000,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

export type Profile = ReturnType<typeof createProfile>;

/** A project, a home folder and an editor profile that holds the .vsix, all in one new temp folder. */
export function createProfile(editor: Editor, vsix: string, files: Record<string, FileSpec>, settings: object = {}) {
  const { root, home, cwd, remove } = onDisk(app(files));
  const data = path.join(root, 'editor');
  const args = [`--user-data-dir=${data}`, `--extensions-dir=${path.join(data, 'extensions')}`];
  // Only what a desktop needs is passed on: a variable such as HERMES_HOME would change the results.
  const inherited = Object.entries(process.env).filter(([name]) =>
    /^(?:PATH|DISPLAY|WAYLAND_DISPLAY|XAUTHORITY|XDG_RUNTIME_DIR|SYSTEMROOT|COMSPEC|TEMP|TMPDIR)$/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), HOME: home, USERPROFILE: home } as Record<string, string>;
  fs.mkdirSync(path.join(data, 'User'), { recursive: true });
  fs.writeFileSync(path.join(data, 'User/settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  const [program, ...first] = editor.cli;
  execFileSync(program, [...first, ...args, '--install-extension', vsix], { env, shell: program.endsWith('.cmd') });
  /** The editor accepts a display language only with a language pack, and an empty one will do. */
  const setLocale = (locale: string) => {
    const vscode = path.join(data, 'main.i18n.json');
    fs.writeFileSync(vscode, JSON.stringify({ contents: {} }));
    const extensions = [{ extensionIdentifier: { id: 'test.language' }, version: '0.0.0' }];
    const pack = { hash: 'empty', label: locale, extensions, translations: { vscode } };
    fs.writeFileSync(path.join(data, 'languagepacks.json'), JSON.stringify({ [locale]: pack }));
    args.push(`--locale=${locale}`);
  };
  return { root, home, folder: cwd, args, env, setLocale, remove };
}
