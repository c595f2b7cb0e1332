// The custom messages for `@` references.
import { NotificationType, ProgressType, type Range, RequestType } from 'vscode-languageserver-protocol';
import type { Expansion } from '../references/expand';

export interface ExpandParams {
  readonly uri: string;
  /** With it, the server reports what it is waiting for as `ExpandProgress`. */
  readonly progressToken?: string;
}

export interface MentionParams {
  readonly uris: readonly string[];
  /** Selections in the one file. Without any, the whole file is meant. */
  readonly ranges?: readonly Range[];
  /** The document that they are dropped into. There is an answer only if it is a prompt, and in our own syntax. */
  readonly into?: string;
  /** By default the chosen agent, else the first in use; in a project with none, our own syntax. */
  readonly agent?: string;
}

export interface Mentions {
  readonly text: string;
  /** The agent whose syntax it is. */
  readonly agentName?: string;
}

export const ExpandRequest = new RequestType<ExpandParams, Expansion, void>('contextLayers/expand');
export const ExpandProgress = new ProgressType<readonly string[]>();
export const MentionRequest = new RequestType<MentionParams, Mentions | null, void>('contextLayers/mention');
/** The files that the user turned to, the latest last. The server sees only Markdown, but ranks any recent file first. */
export const VisitedNotification = new NotificationType<{ readonly uris: readonly string[] }>('contextLayers/visited');
