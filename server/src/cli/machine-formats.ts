import { pathToFileURL } from 'node:url';
import { version } from '../../../package.json';
import type { Severity } from '../common/kinds';
import type { Language } from '../common/message';
import { toNativePath } from '../common/paths';
import type { PlacedFinding, Placement } from './placed-finding';
import { printable } from './terminal';
import { suppressionNote } from './text-report';

export function jsonFindings(findings: readonly PlacedFinding[], platform: NodeJS.Platform): object[] {
  const placement = ({ path, line, column, endLine, endColumn, message }: Placement): object => ({
    path: toNativePath(path, platform),
    line,
    column,
    endLine,
    endColumn,
    message,
  });
  return findings.map((finding) => ({
    ...placement(finding),
    rule: finding.rule,
    severity: finding.severity,
    related: finding.related.map(placement),
    fixes: finding.fixes,
  }));
}

const SARIF_LEVELS: Readonly<Record<Severity, string>> = {
  error: 'error',
  warning: 'warning',
  info: 'note',
  hint: 'note',
};

function sarifLocation({ path, pathInProject, line, column, endLine, endColumn }: Placement): object {
  const artifactLocation =
    pathInProject === undefined
      ? { uri: pathToFileURL(path).href }
      : { uri: pathInProject.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' };
  return {
    physicalLocation: { artifactLocation, region: { startLine: line, startColumn: column, endLine, endColumn } },
  };
}

/** SARIF reads braces as placeholders and brackets as links. */
function sarifMessage(text: string): object {
  return { text: text.replace(/[{}]/g, '$&$&').replace(/[[\]]/g, '\\$&') };
}

export function sarifLog(findings: readonly PlacedFinding[]): object {
  const rules = [...new Set(findings.map(({ rule }) => rule))].map((id) => ({ id }));
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    level: SARIF_LEVELS[finding.severity],
    message: sarifMessage(finding.message),
    locations: [sarifLocation(finding)],
    relatedLocations: finding.related.map((other, id) => ({
      id,
      ...sarifLocation(other),
      message: sarifMessage(other.message),
    })),
    suppressions: finding.isSuppressed ? [{ kind: 'inSource' }] : [],
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'context-layers', version, rules } }, columnKind: 'utf16CodeUnits', results }],
  };
}

const GITHUB_LEVELS: Readonly<Record<Severity, string>> = {
  error: 'error',
  warning: 'warning',
  info: 'notice',
  hint: 'notice',
};

/** Escaped so that no text of the user's can end one workflow command and start another. */
export function githubAnnotations(findings: readonly PlacedFinding[], language: Language): string[] {
  const data = (text: string): string => printable(text.replace(/[%\r\n]/g, encodeURIComponent));
  const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);
  const annotations = findings
    .filter(({ isSuppressed }) => !isSuppressed)
    .map(({ path, pathInProject = path, line, column, endLine, endColumn, rule, severity, message }) => {
      const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
      return `::${GITHUB_LEVELS[severity]} file=${property(pathInProject)},line=${line},endLine=${endLine}${columns},title=${property(rule)}::${data(message)}`;
    });
  const note = suppressionNote(findings);
  return note ? [...annotations, `::notice::${note[language]}`] : annotations;
}
