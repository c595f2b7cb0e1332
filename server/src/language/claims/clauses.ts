import { isPause } from './pieces';
import { has, type Term } from './terms';

export interface Clause {
  /** `lacking`: after "without". `rejected`: after "instead of". */
  role: 'main' | 'condition' | 'exception' | 'reason' | 'lacking' | 'rejected';
  readonly terms: Term[];
  /** The pause before it, if there is one. */
  readonly pause?: string;
}

const isDenial = (term: Term | undefined): boolean => term !== undefined && (has(term, 'not') || has(term, 'undo'));
const hasContent = ({ terms }: Clause): boolean => terms.some(({ meaning }) => meaning.weight > 0);

function roleOpenedBy(term: Term, next: Term | undefined, clause: Clause): Clause['role'] | undefined {
  if (has(term, 'except')) return clause.terms.length === 0 && isDenial(next) ? 'main' : 'exception';
  if (clause.role === 'exception' || clause.role === 'reason') return undefined;
  if (has(term, 'because')) return 'reason';
  if (has(term, 'when') || (term.text === 'once' && next && !/^(?:a|an|per|every|each|,)$/.test(next.text))) return 'condition';
  if (has(term, 'instead')) return 'rejected';
  if (term.text === 'over' && clause.terms.some((earlier) => has(earlier, 'soft'))) return 'rejected';
  if (has(term, 'without') && clause.role === 'main') return 'lacking';
  if (term.text === '再' && hasContent(clause) && !clause.terms.some(isDenial)) return 'main';
  if (has(term, 'and') && next && has(next, 'not')) return 'main';
  // Chinese goes on from "without X" or "on X" to the rule with no pause.
  const isModal = term.text >= '\u3400' && (has(term, 'not') || has(term, 'permit') || has(term, 'firm'));
  return isModal && clause.role !== 'main' && hasContent(clause) ? 'main' : undefined;
}

/** "Indent: tabs" and "ten connections, at most" are one clause each. */
function joins({ role, terms }: Clause, pause: Term, rest: readonly Term[]): boolean {
  if (role !== 'main') return false;
  if (/[:：]/.test(pause.text)) return !terms.some(isDenial) || terms.every(({ meaning }) => meaning.weight < 1);
  return rest.length <= 2 && rest.every((term) => has(term, 'above') || has(term, 'below'));
}

export function clausesOf(terms: readonly Term[]): Clause[] {
  let clause: Clause = { role: 'main', terms: [] };
  const clauses = [clause];
  const open = (role: Clause['role'], pause?: string): void => {
    clause = { role, terms: [], pause };
    clauses.push(clause);
  };
  for (const [at, term] of terms.entries()) {
    if (isPause(term.text)) {
      if (joins(clause, term, terms.slice(at + 1))) continue;
      const goesOn =
        clause.role === 'exception' && /[,，]/.test(term.text) && clauses.some((c) => c !== clause && hasContent(c));
      open(goesOn ? 'exception' : 'main', term.text);
      continue;
    }
    const role = roleOpenedBy(term, terms[at + 1], clause);
    if (role) open(role);
    clause.terms.push(term);
    const closed = has(term, 'excepted')
      ? 'exception'
      : has(term, 'occasion') && hasContent(clause)
        ? 'condition'
        : undefined;
    if (closed && clause.role !== 'reason') {
      const before = clauses.at(-2);
      if (before && !clause.pause && !hasContent(clause)) before.role = closed;
      if (clause.role !== 'exception') clause.role = closed;
      open('main');
    }
  }
  return clauses.filter((found) => found.terms.length > 0);
}
