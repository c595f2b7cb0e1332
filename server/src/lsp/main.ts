import { setFlagsFromString } from 'node:v8';
import { createConnection, ProposedFeatures } from 'vscode-languageserver/node';
import { QUICK_START_FLAGS } from '../common/v8-flags';
import { diskHost } from '../workspace/disk';
import { serve } from './serve';

setFlagsFromString(QUICK_START_FLAGS);
// The transport is taken from the command line: --stdio or --node-ipc.
serve(createConnection(ProposedFeatures.all), diskHost);
