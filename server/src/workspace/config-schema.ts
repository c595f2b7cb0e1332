// The one definition of .context-layers.json. The JSON Schema in schemas/ is generated from it.
import * as v from 'valibot';
import { FILE_KINDS, SEVERITIES } from '../common/kinds';

function described<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.optional(v.pipe(schema, v.description(description)));
}

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const globs = v.array(v.string());

const rules = described(v.record(v.string(), v.picklist(['off', ...SEVERITIES])), 'Severity by rule id, or by family.');

const budget = described(
  v.strictObject({ root: v.optional(count), subfolder: v.optional(count) }),
  'Characters allowed in an entry file: 20,000 at the root and 8,000 in a subfolder by default.',
);

const readingStep = v.strictObject({
  files: v.pipe(globs, v.description('Names or globs, in order.')),
  from: described(
    v.picklist(['cwd', 'root', 'walk']),
    'Where to look: the starting folder (default), the project root, or each folder from the root down to the starting folder.',
  ),
  take: described(v.picklist(['first', 'all']), 'Only the first match in each folder, or all (default).'),
  newest: described(count, 'Only this many files, those with the newest dates in their names.'),
  maxCharacters: described(count, 'Where each file is cut.'),
  maxCharactersInSubfolder: described(count, 'Where a file below the project root is cut.'),
});

const memoryFile = v.strictObject({
  ttlDays: described(count, 'Days after its last update until the file counts as stale.'),
  windowDays: described(count, 'Days that a dated entry stays before it is archived. 10 for recent.md.'),
  name: described(v.string(), 'The form of the file name, such as "{date}-{text}.md".'),
  heading: described(v.string(), 'The form of an entry heading, such as "## {date} {text}".'),
});

export const configSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: described(v.literal(1), 'The version of this format.'),
  agents: described(v.array(v.string()), 'The agents in use. By default they are told from the files in the project.'),
  customAgents: described(
    v.record(v.string(), v.strictObject({ name: v.optional(v.string()), reads: v.array(readingStep) })),
    'Your own agents by id, each an ordered reading list.',
  ),
  contextWindow: described(count, 'The context window in tokens.'),
  budget,
  rules,
  overrides: described(
    v.array(v.strictObject({ files: globs, rules, budget })),
    'Settings for some paths. Later ones win.',
  ),
  ignore: described(globs, 'Paths that are not checked.'),
  kinds: described(v.record(v.string(), v.picklist(FILE_KINDS)), 'The kind of the files that match each glob.'),
  memory: described(v.record(v.string(), memoryFile), 'Upkeep of the memory files that match each glob.'),
  env: described(
    v.record(v.string(), v.string()),
    'Home folder only. Variables that your agents run with, such as HERMES_HOME.',
  ),
  hermesProfile: described(v.string(), 'Home folder only. The Hermes profile in use.'),
  allowPrivateUrls: described(v.boolean(), 'Home folder only. Lets @url: reach private and loopback addresses.'),
});

/** These widen file or network access, so a cloned project must not set them. */
export const HOME_ONLY_KEYS = ['env', 'hermesProfile', 'allowPrivateUrls'] as const;

export type Config = v.InferOutput<typeof configSchema>;
export type ReadingStep = v.InferOutput<typeof readingStep>;
export type MemoryFileConfig = v.InferOutput<typeof memoryFile>;
