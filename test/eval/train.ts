// `npm run train`: compiles the vocabulary and rebuilds the classifiers' weights. The same input gives the same bytes.
import fs from 'node:fs';
import path from 'node:path';
import { compileTerms } from './terms';

function write(name: string, data: object) {
  const file = path.join(__dirname, '..', '..', 'server', 'src', 'language', name);
  fs.writeFileSync(file, `${JSON.stringify(data, undefined, 2)}\n`);
}

write('terms.json', compileTerms());

// Loaded only now, since it reads sentences with the terms just written.
void import('./lessons').then(({ train }) => {
  for (const [name, weights] of Object.entries(train())) write(`${name}.weights.json`, weights);
});

void import('./train-conflicts');
