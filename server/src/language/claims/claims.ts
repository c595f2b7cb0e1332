import { type Clause, clausesOf } from './clauses';
import type { Option } from './lexicon';
import { type Quantity, quantitiesIn } from './quantities';
import { has, type Term, termsOf } from './terms';
import type { Marker } from './vocabulary/markers';

/** One thing that a sentence asks for or rules out. */
export interface Claim {
  readonly isDenied: boolean;
  /** Its action, object and place. */
  readonly terms: readonly Term[];
  /** Those of them that the denial or the demand bears on. */
  readonly focus: readonly Term[];
  readonly quantities: readonly Quantity[];
  /** How it was said. `gate`: "ask before X" rules out X until the user agrees. */
  readonly form: 'plain' | 'undone' | 'lacking' | 'rejected' | 'gate';
}

/** What a sentence says, as far as conflicts go. */
export interface Reading {
  readonly claims: readonly Claim[];
  /** Every word of substance, outside exceptions and reasons. */
  readonly terms: readonly Term[];
  readonly conditions: readonly Term[];
  readonly exceptions: readonly Term[];
  /** The words of the headings and the lead-in above it. */
  readonly setting: readonly Term[];
  readonly scopes: readonly Option[];
  readonly markers: ReadonlySet<Marker>;
  readonly isChinese: boolean;
}

export interface Setting {
  readonly terms: readonly Term[];
  /** Under "Never:" or the like. */
  readonly isDenied: boolean;
}

const MAX_LIST_ITEM_TERMS = 3;

export const contentOf = (terms: readonly Term[]): Term[] => terms.filter(({ meaning }) => meaning.weight > 0);
export const isAsking = ({ meaning }: Term): boolean => meaning.subjects.includes('ask');
const isDenial = (term: Term): boolean => has(term, 'not') || has(term, 'banned');

function focusOf(terms: readonly Term[]): Term[] {
  const from = terms.findIndex(
    (term) => has(term, 'not') || has(term, 'undo') || has(term, 'firm') || has(term, 'permit'),
  );
  const rest = contentOf(terms.slice(from + 1)).length > 0 ? terms.slice(from + 1) : terms;
  const first = rest.findIndex(({ meaning }) => meaning.weight === 1);
  const place = rest.findIndex((term, at) => at > first && has(term, 'in'));
  return contentOf(first >= 0 && place >= 0 ? rest.slice(0, place) : rest);
}

/** "Never use a, b or c" and "Never: a" carry their denial over the pause. */
function continuesDenial(clauses: readonly Clause[], at: number): boolean {
  const { pause = '', terms } = clauses[at] as Clause;
  const before = contentOf(clauses[at - 1]?.terms ?? []);
  if (/[:：]/.test(pause)) return before.every(({ meaning }) => meaning.weight < 1);
  if (/[(（]/.test(pause)) return !terms.some(({ text }) => /^(?:use|用|使用|改用)$/.test(text));
  const closesList = (clause: Clause): boolean => clause.terms.some((term) => has(term, 'or') || has(term, 'and'));
  const isItem = contentOf(terms).length <= MAX_LIST_ITEM_TERMS || closesList(clauses[at] as Clause);
  return pause === ',' && isItem && clauses.slice(at).some(closesList);
}

function claimsOf(clauses: readonly Clause[], isUnderDenial: boolean): Claim[] {
  const isRule = ({ role }: Clause): boolean => role === 'main';
  const isSaidDenied = (clause: Clause): boolean => clause.terms.some(isDenial);
  const sentenceDenies = clauses.filter(isRule).some(isSaidDenied);
  const claims: Claim[] = [];
  let wasDenied = false;
  for (const [at, clause] of clauses.entries()) {
    const { role, terms } = clause;
    if (role === 'exception' || role === 'reason') continue;
    const isUndone = terms.some((term) => has(term, 'undo'));
    let saysNo = role === 'rejected' || (role === 'lacking' && !sentenceDenies);
    if (role === 'main') {
      const inherits: boolean = (wasDenied && continuesDenial(clauses, at)) || (isUnderDenial && claims.length === 0);
      saysNo = wasDenied = isSaidDenied(clause) || inherits;
    }
    const quantities = quantitiesIn(terms, saysNo);
    if (role === 'condition' && quantities.length === 0) continue;
    const isLimit = quantities.some(({ bound }) => bound !== 'exactly');
    const form = role === 'lacking' || role === 'rejected' ? role : isUndone ? 'undone' : 'plain';
    const content = role === 'condition' ? [] : contentOf(terms);
    const isDenied = !isLimit && saysNo !== isUndone;
    if (content.length + quantities.length === 0) continue;
    claims.push({ isDenied, terms: content, focus: content.length > 0 ? focusOf(terms) : [], quantities, form });
  }
  return claims;
}

function gateOf(claims: readonly Claim[], clauses: readonly Clause[]): Claim[] {
  const asking = claims.find(({ isDenied, terms, form }) => !isDenied && form !== 'lacking' && terms.some(isAsking));
  if (!asking) return [];
  const occasion = clauses.find(
    ({ role, terms }) => role === 'condition' && terms.some(({ text }) => /before|prior|前/.test(text)),
  );
  const terms = contentOf(occasion?.terms ?? asking.terms).filter((term) => !isAsking(term));
  return terms.length > 0 ? [{ isDenied: true, terms, focus: terms, quantities: [], form: 'gate' }] : [];
}

export function read(sentence: string, setting: Setting): Reading {
  const all = termsOf(sentence);
  const clauses = clausesOf(all);
  const termsIn = (...roles: Clause['role'][]): Term[] =>
    clauses.flatMap(({ role, terms }) => (roles.includes(role) ? contentOf(terms) : []));
  const claims = claimsOf(clauses, setting.isDenied);
  const terms = termsIn('main', 'condition', 'lacking', 'rejected');
  return {
    claims: [...claims, ...gateOf(claims, clauses)],
    terms,
    conditions: termsIn('condition'),
    exceptions: termsIn('exception'),
    setting: setting.terms,
    scopes: [...terms, ...setting.terms].flatMap(({ meaning }) => meaning.scopes),
    markers: new Set(all.flatMap(({ meaning }) => meaning.markers)),
    isChinese: /[\u3400-\u9fff]/.test(sentence),
  };
}
