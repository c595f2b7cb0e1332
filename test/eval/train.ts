// `npm run train`: compiles the vocabulary and rebuilds the classifiers' weights. The same input gives the same bytes.
import fs from 'node:fs';
import path from 'node:path';
import { trainingSentences } from './sentences';
import { compileTerms } from './terms';

function write(name: string, data: object) {
  const file = path.join(__dirname, '..', '..', 'server', 'src', 'language', name);
  fs.writeFileSync(file, `${JSON.stringify(data, undefined, 2)}\n`);
}

write('terms.json', compileTerms());

// Loaded only now, since it reads sentences with the terms just written.
void import('./lessons').then(({ train }) => {
  const sentences = [...trainingSentences('injection'), ...trainingSentences('layers')];
  for (const [name, weights] of Object.entries(train(sentences))) write(`${name}.weights.json`, weights);
  console.log(`Learnt from ${sentences.length} sentences.`);
});

void import('./train-conflicts');
