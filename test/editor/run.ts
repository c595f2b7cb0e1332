// npm run test:editor -- [host/references] [browser/] [--vscode 1.114]
// EDITOR_TEST_LOG=1 shows the console of the extension host.
import { parseArgs } from 'node:util';
import { runEditorSuites } from './support/run-suites';
import { finish } from './support/tally';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { vscode: { type: 'string' } } });

void runEditorSuites(positionals, values.vscode).then(finish);
