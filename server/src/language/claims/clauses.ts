import { isPause } from './pieces';
import { has, isDenial, isNamedThing, type Term } from './terms';

export interface Clause {
  /** `lacking`: after "without". `rejected`: after "instead of". */
  role: 'main' | 'condition' | 'exception' | 'reason' | 'lacking' | 'rejected';
  readonly terms: Term[];
  /** The pause before it, if there is one. */
  readonly pause?: string;
}

/** Before 就 these tell what happened, and deny nothing. */
const MISHAP = /^(?:不|没|没有|不到|不了|不行|不通过)$/;

const hasContent = ({ terms }: Clause): boolean => terms.some(({ meaning }) => meaning.weight > 0);

function roleOpenedBy(term: Term, next: Term | undefined, clause: Clause): Clause['role'] | undefined {
  if (has(term, 'except')) return clause.terms.length === 0 && next && isDenial(next) ? 'main' : 'exception';
  if (clause.role === 'exception' || clause.role === 'reason') return undefined;
  if (has(term, 'because')) return 'reason';
  if (has(term, 'when') || (term.text === 'once' && next && !/^(?:a|an|per|every|each|,)$/.test(next.text)))
    return 'condition';
  if (has(term, 'instead')) return 'rejected';
  if (term.text === 'over' && clause.terms.some((earlier) => has(earlier, 'soft'))) return 'rejected';
  if (has(term, 'without') && clause.role === 'main') return 'lacking';
  if (term.text === '再' && hasContent(clause) && !clause.terms.some(isDenial)) return 'main';
  if (clause.role === 'lacking' && hasContent(clause) && /^(?:先|就|直接|也)$/.test(term.text)) return 'main';
  if (has(term, 'and') && next && has(next, 'not')) return 'main';
  // Chinese goes on from "without X" or "on X" to the rule with no pause.
  const isModal = term.text >= '\u3400' && (has(term, 'not') || has(term, 'permit') || has(term, 'firm'));
  return isModal && clause.role !== 'main' && hasContent(clause) ? 'main' : undefined;
}

/** "Indent: tabs", "never npm, yarn or bun" and "ten connections, at most" are one clause each. */
function joins({ role, terms }: Clause, pause: Term, rest: readonly Term[]): boolean {
  if (role !== 'main') return false;
  if (/[:：]/.test(pause.text)) return !terms.some(isDenial) || terms.every(({ meaning }) => meaning.weight < 1);
  const [last, item] = [terms.at(-1), rest.find((term) => !has(term, 'or'))];
  const isList = pause.text === ',' && terms.some(isDenial) && rest.some((term) => has(term, 'or'));
  if (isList && last && item && isNamedThing(last) && isNamedThing(item)) return true;
  return rest.length <= 2 && rest.every((term) => has(term, 'above') || has(term, 'below'));
}

/** "……时" and "……除外" say at the end of a clause what it was. */
function closes(clauses: readonly Clause[], term: Term, next: Term | undefined): boolean {
  const [clause, before] = [clauses.at(-1) as Clause, clauses.at(-2)];
  const isMishap = term.text === '就' && next !== undefined && clause.terms.some(({ text }) => MISHAP.test(text));
  const isOccasion = (has(term, 'occasion') || isMishap) && hasContent(clause);
  if (clause.role === 'reason' || !(isOccasion || has(term, 'excepted'))) return false;
  if (before && !clause.pause && !hasContent(clause)) before.role = 'exception';
  if (clause.role !== 'exception') clause.role = isOccasion ? 'condition' : 'exception';
  return true;
}

export function clausesOf(terms: readonly Term[]): Clause[] {
  let clause: Clause = { role: 'main', terms: [] };
  const clauses = [clause];
  const open = (role: Clause['role'], pause?: string): void => {
    clause = { role, terms: [], pause };
    clauses.push(clause);
  };
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at] as Term;
    if (isPause(term.text) && !joins(clause, term, terms.slice(at + 1))) {
      const goesOn =
        clause.role === 'exception' && /[,，]/.test(term.text) && clauses.some((c) => c !== clause && hasContent(c));
      open(goesOn ? 'exception' : 'main', term.text);
      continue;
    }
    const canDivide = term.meaning.markers.length > 0;
    const role = canDivide ? roleOpenedBy(term, terms[at + 1], clause) : undefined;
    if (role) open(role);
    clause.terms.push(term);
    if (canDivide && closes(clauses, term, terms[at + 1])) open('main');
  }
  // With no rule to be an exception to, "tests are exempt" is the rule.
  const said = clauses.filter((found) => found.terms.length > 0);
  if (said[0] && !said.some((one) => one.role === 'main' && hasContent(one))) {
    for (const one of said) if (one.role === 'exception') one.role = 'main';
  }
  return said;
}
