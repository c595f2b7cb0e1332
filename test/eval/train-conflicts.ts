// Rebuilds the network that weighs contradictions. Run it after any change to the claims, their vocabulary or the pairs.
import fs from 'node:fs';
import path from 'node:path';
import { trainConflicts } from './conflict-lessons';
import { trainingSentences } from './sentences';

const pairs = trainingSentences('conflicts');
const file = path.join(__dirname, '..', '..', 'server', 'src', 'language', 'claims', 'conflicts.weights.json');
fs.writeFileSync(file, `${JSON.stringify(trainConflicts(pairs))}\n`);
console.log(`Learnt from ${pairs.length} pairs.`);
