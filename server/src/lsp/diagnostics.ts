import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import type { Severity } from '../common/kinds';
import { joinMessages } from '../common/message';
import { documentAt } from '../document/document';
import type { Finding } from '../rules/rule';
import type { Workspace } from '../workspace/workspace';
import { locationOf, rangeOf } from './convert';
import { DIAGNOSTIC_SOURCE } from './protocol';
import type { Server } from './server';

const SEVERITIES: Readonly<Record<Severity, DiagnosticSeverity>> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

const VALIDATED_BY_EDITOR = ['skill', 'instructions', 'chatagent', 'prompt'];

const SHOWN_DESPITE_SUPPRESSION = {
  en: 'This project suppresses the finding; it is shown because the folder is not trusted.',
  zh: '此项目屏蔽了这个问题；因为该文件夹未被信任，所以仍然显示。',
};

export function diagnosticOf(server: Server, workspace: Workspace, finding: Finding): Diagnostic {
  const { rule, related, suppressedBy } = finding;
  const href = server.options.ruleDocsUri?.replace(/\{rule\}|%7Brule%7D/, encodeURIComponent(rule));
  return {
    range: rangeOf(documentAt(workspace, finding.path), finding.span),
    severity: SEVERITIES[finding.severity],
    source: DIAGNOSTIC_SOURCE,
    code: rule,
    codeDescription: href ? { href } : undefined,
    message: server.say(joinMessages(finding.message, suppressedBy && SHOWN_DESPITE_SUPPRESSION)),
    relatedInformation: related?.map(({ path, span, message }) => ({
      location: locationOf(server, workspace, path, span),
      message: server.say(message),
    })),
  };
}

export function isShown(server: Server, uri: string, { rule, suppressedBy }: Finding): boolean {
  if (suppressedBy) return server.options.isTrusted === false;
  if (rule !== 'reference/broken-link' || !server.options.editorValidatesPromptFiles) return true;
  return !VALIDATED_BY_EDITOR.includes(server.documents.get(uri)?.languageId ?? '');
}
