import { createConnection, ProposedFeatures } from 'vscode-languageserver/node';
import { diskHost } from '../workspace/disk';
import { serve } from './serve';

// The transport is taken from the command line: --stdio or --node-ipc.
serve(createConnection(ProposedFeatures.all), diskHost);
