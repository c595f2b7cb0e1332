import type { PanelAction, PanelUpdate } from '../src/panel-messages';

declare function acquireVsCodeApi(): { postMessage(action: PanelAction): void };

const editor = acquireVsCodeApi();
let translations: PanelUpdate['translations'];

export function send(action: PanelAction): void {
  editor.postMessage(action);
}

export function onUpdate(show: (update: PanelUpdate) => void): void {
  window.addEventListener('message', ({ data }: MessageEvent<PanelUpdate>) => {
    translations = data.translations;
    show(data);
  });
}

/** Looks a text up in the extension's own bundle. A page has no `vscode.l10n`. */
export function t(english: string, ...values: readonly (string | number)[]): string {
  return (translations?.[english] ?? english).replace(
    /\{(\d)\}/g,
    (_, index) => values[index]?.toLocaleString('en') ?? '',
  );
}
