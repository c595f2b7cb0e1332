import type { Explanation, Fault } from '../../agents/agent';
import { groupBy } from '../../common/collections';
import { nameOf } from '../../common/paths';
import type { Span } from '../../common/span';
import type { FileRule, Report, RuleContext } from '../rule';
import { type ByAgent, explainOnce, LISTED_KINDS, verdictsOn } from './listings';

type Complaint = ByAgent<Explanation & Pick<Fault, 'isMinor' | 'fix'> & { readonly span: Span }>;

/** Rejections come first, so that theirs are the words shown. */
function complaintsAbout(context: RuleContext): Complaint[] {
  const { skipped, faults } = verdictsOn(context);
  const rejections = skipped
    .filter(({ reason }) => reason === 'invalid')
    .map((skip) => ({ ...skip, span: skip.triggers?.[0] ?? context.document.firstLine }));
  const isMarked = ({ span }: Complaint): boolean => span.end > span.start;
  return [...rejections, ...faults.filter(({ kind }) => kind === 'front-matter')].map((complaint) =>
    isMarked(complaint) ? complaint : { ...complaint, span: context.document.firstLine },
  );
}

function reportOf(shared: readonly Complaint[]): Report {
  const fix = shared.find((complaint) => complaint.fix)?.fix;
  return {
    ...explainOnce(shared),
    span: (shared[0] as Complaint).span,
    severity: shared.every(({ isMinor }) => isMinor) ? 'info' : undefined,
    fixes: fix && [{ title: fix.title, isSafe: fix.isSafe, changes: () => fix.edits }],
  };
}

export const frontMatter: FileRule = {
  id: 'skill/front-matter',
  severity: 'warning',
  kinds: LISTED_KINDS,
  check(context) {
    const { document } = context;
    const complaints = complaintsAbout(context);
    if (complaints.length === 0 || /^readme\b/i.test(nameOf(context.file.path))) return [];
    // Without front matter that parses, all that the agents say has that one cause.
    const hasOneCause = document.frontMatter()?.yaml().error !== undefined || !document.frontMatter();
    const causeOf = ({ span }: Complaint): number => (hasOneCause ? 0 : document.lines().lineAt(span.start));
    return Array.from(groupBy(complaints, causeOf).values(), reportOf);
  },
};
