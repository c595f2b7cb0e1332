// `npm run train`: rebuilds the classifiers' weights. The same sentences and vocabulary give the same bytes.
import fs from 'node:fs';
import path from 'node:path';
import { train } from './lessons';
import { trainingSentences } from './sentences';

const sentences = [...trainingSentences('injection'), ...trainingSentences('layers')];
for (const [name, weights] of Object.entries(train(sentences))) {
  const file = path.join(__dirname, '..', '..', 'server', 'src', 'language', `${name}.weights.json`);
  fs.writeFileSync(file, `${JSON.stringify(weights, undefined, 2)}\n`);
}
console.log(`Learnt from ${sentences.length} sentences.`);
