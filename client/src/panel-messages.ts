// What the Effective Context panel and its page say to each other.
import type { ProjectSelection } from '../../server/src/lsp/protocol';
import type { Comparison, EffectiveContext, ProjectView } from '../../server/src/views/types';

export interface PanelState {
  readonly projects: readonly ProjectView[];
  readonly project: ProjectView;
  readonly context: EffectiveContext;
  readonly comparison: Comparison;
}

export interface PanelUpdate {
  readonly translations?: Readonly<Record<string, string>>;
  /** The last good state stays on show under an error. */
  readonly state?: PanelState;
  readonly error?: string;
}

/** `null` restores the default, because `undefined` does not survive the trip. */
export type Choice = { readonly [Key in keyof ProjectSelection]?: ProjectSelection[Key] | null };

export type PanelAction =
  | { readonly type: 'choose'; readonly choice: Choice }
  | { readonly type: 'reveal'; readonly path: string; readonly line: number }
  | { readonly type: 'ready' | 'browseFolder' | 'browseFile' | 'copy' | 'open' | 'compare' | 'hermesDocs' };
