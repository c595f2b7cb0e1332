import type { CodeAction, CodeLens, CompletionList, Hover, ServerCapabilities } from 'vscode-languageserver';
import type { Span } from '../common/span';
import type { Located, Server } from './server';

/** One editor feature. Requests that several features answer are listed here; any other is handled in `register`. */
export interface Feature {
  readonly capabilities?: ServerCapabilities;
  register?(server: Server): void;
  completion?(server: Server, located: Located, offset: number): CompletionList | undefined;
  hover?(server: Server, located: Located, offset: number): Hover | undefined | Promise<Hover | undefined>;
  codeLenses?(server: Server, located: Located): readonly CodeLens[] | Promise<readonly CodeLens[]>;
  codeActions?(server: Server, located: Located, span: Span): readonly CodeAction[];
}
