// One rule asks for or allows what the other rules out.
import { overlapOf, presenceOf } from '../overlap';
import { isStaple } from '../staples';
import { isAbout, isDenial, isTelling, isUnambiguous, type Term } from '../terms';
import { type Clash, type Cues, type Side, termsSaid } from './clash';

const RELATIVE = /^(?:that|which|who|whose|you|的)$/;

const hasOwnCode = (terms: readonly Term[], others: readonly Term[]): boolean =>
  terms.some((term) => term.code !== undefined && presenceOf(term, others) === 0);
const namesIn = (terms: readonly Term[]): Term[] => terms.filter(({ isName }) => isName);

/** "Never commit without tests" has nothing against committing with them. */
function meetsProviso(no: Side, yes: Side): boolean {
  const provisos = no.reading.claims.flatMap(({ form, terms }) => (form === 'lacking' ? terms.filter(isTelling) : []));
  return (
    no.claim.form !== 'lacking' && provisos.length > 0 && overlapOf(provisos, termsSaid(yes, 'wanted')).share > 0.9
  );
}

/** "No JavaScript" is honoured by TypeScript, though the one implies the other. */
function choosesOtherwise({ claim: no }: Side, { claim: yes }: Side): boolean {
  const chosen = yes.terms.flatMap(({ meaning }) => meaning.options);
  const options = no.focus.flatMap(({ meaning }) => meaning.options);
  const isRivalled = options.some(({ group }) => chosen.some((option) => option.group === group));
  return isRivalled && !options.some((option) => chosen.includes(option));
}

/** "Delete unused imports" agrees with "no unused imports", and "fix all warnings" with "no warnings". */
function removesWhatIsDenied({ claim: no }: Side, { claim: yes }: Side): boolean {
  const isRemoval = (term: Term, at: number): boolean => isAbout(term, 'delete') || (at === 0 && term.text === 'fix');
  return yes.terms.some(isRemoval) && !no.terms.some(isRemoval) && no.form !== 'gate';
}

/** "Don't merge on red" agrees with "merge on green". */
function deniesOnlyFailure({ claim: no }: Side, { reading }: Side): boolean {
  const says = (terms: readonly Term[], subject: string): boolean => terms.some((term) => isAbout(term, subject));
  return says(no.terms, 'fail') && says(reading.terms, 'pass') && !says(reading.terms, 'fail');
}

/** `test_*.py` and `*_test.py` have the same words. */
function namesOtherPattern({ claim: no }: Side, { claim: yes }: Side): boolean {
  const patternsIn = (terms: readonly Term[]): string[] =>
    terms.flatMap(({ code }) => (code?.includes('*') ? [code.replaceAll('*', '')] : []));
  const [denied, wanted] = [patternsIn(no.focus), patternsIn(yes.terms)];
  const mayMeet = (one: string): boolean => wanted.some((other) => one.includes(other) || other.includes(one));
  return denied.length > 0 && wanted.length > 0 && !denied.some(mayMeet);
}

const AGREEMENTS = [removesWhatIsDenied, deniesOnlyFailure, meetsProviso, choosesOtherwise, namesOtherPattern];

/** "Merge only after a review" asks for the review. */
function isPrerequisite({ reading: { markers } }: Side): boolean {
  return markers.has('only') || markers.has('thereafter');
}

const isSpecific = (term: Term): boolean => isStaple(term) || (isUnambiguous(term) && term.meaning.fields.length > 0);

/** How much of what is ruled out the other side asks for. */
function denialCues({ claim: no, reading: denial }: Side, { claim: yes, reading }: Side): Cues {
  const focus = overlapOf(no.focus, yes.terms);
  const telling = overlapOf(no.focus.filter(isTelling), reading.terms);
  const topic = no.terms.filter((term) => !no.focus.includes(term));
  const known = no.focus.filter(({ meaning }) => meaning.weight === 1 && meaning.isKnown);
  return {
    deniedAmount: Number(no.quantities.length > 0),
    focusShare: focus.share,
    focusShared: focus.shared,
    focusMissing: focus.missing,
    tellingFocusShare: telling.share,
    tellingFocusShared: telling.shared,
    tellingFocusMissing: telling.missing,
    knownFocusMissing: overlapOf(known, reading.terms).missing,
    topicMissing: overlapOf(topic, reading.terms).missing,
    deniedShare: overlapOf(no.terms, reading.terms).share,
    // "Add a file to the folder" and "don't add folders to the file" have the same words in other parts.
    fociApart: Number(
      overlapOf(no.focus.filter(isTelling), yes.focus).share === 0 &&
        overlapOf(yes.focus.filter(isTelling), no.focus).share === 0,
    ),
    firstOfFocus: overlapOf(no.focus.slice(0, 1), yes.terms).share,
    lastOfFocus: overlapOf(no.focus.slice(-1), yes.terms).share,
    staple: overlapOf(no.focus.filter(isStaple), yes.terms).shared > 0 ? 1 : 0,
    vague: Number(focus.shared < 2 && overlapOf(no.focus.filter(isSpecific), yes.terms).shared < 1),
    plainMatch: overlapOf(no.focus.filter(isUnambiguous), yes.terms.filter(isUnambiguous)).shared,
    focusAbsent: no.focus.filter((term) => presenceOf(term, reading.words) === 0).length,
    objectAbsent: no.focus.filter((term, at) => at > 0 && presenceOf(term, reading.words) === 0).length,
    // `terraform apply` is ruled out, and `terraform plan` asked for.
    otherCommand: Number(hasOwnCode(no.focus, reading.words) && hasOwnCode(yes.terms, no.terms)),
    // "Tests that always pass" are not all tests.
    restricted: Number(denial.words.some(({ text }) => RELATIVE.test(text)) && focus.missing > 0),
    // "Don't read every file" leaves some to be read.
    deniesAll: Number(denial.words.some(({ text }) => /^(?:all|every|所有|全部|每个?)$/.test(text))),
    nameMatch: overlapOf(namesIn(no.focus), namesIn(yes.terms)).shared,
  };
}

export function opposite(upper: Side, lower: Side): Clash[] {
  // What one rule wants first, the other puts off.
  const isReordered =
    !upper.claim.isDenied && upper.claim.turn === 'first' && lower.claim.turn === 'later' && !lower.claim.isDenied;
  if (upper.claim.isDenied === lower.claim.isDenied && !isReordered) return [];
  if (upper.claim.form === 'condition' && !isPrerequisite(upper)) return [];
  const [no, yes] = upper.claim.isDenied ? [upper, lower] : [lower, upper];
  const ruledOut = no.claim.terms.filter((term) => isTelling(term) || no.claim.focus.includes(term));
  const bothDeny = yes.claim.form === 'removed' ? 0 : overlapOf(no.claim.focus, termsSaid(yes, 'denied')).share;
  if (overlapOf(ruledOut, yes.claim.terms).shared === 0 || bothDeny === 1) return [];
  if (AGREEMENTS.some((holds) => holds(no, yes))) return [];
  const common = yes.reading.terms.filter((term) => !isTelling(term));
  const demand = overlapOf(yes.claim.focus, no.claim.terms);
  const cues = {
    ...denialCues(no, yes),
    opposite: 1,
    proviso: Number(no.claim.form !== 'lacking' && no.reading.claims.some(({ form }) => form === 'lacking')),
    denials: no.reading.words.filter(isDenial).length,
    demanderDenials: yes.reading.words.filter(isDenial).length,
    upperDenies: Number(no === upper),
    reordered: Number(isReordered),
    waivedInGeneral: no === lower && ruledOut.some(isTelling) ? overlapOf(common, no.reading.terms).missing : 0,
    demandShare: demand.share,
    demandMissing: demand.missing,
    tellingDemandShare: overlapOf(yes.claim.focus.filter(isTelling), no.reading.terms).share,
    bothDeny,
    bothDemand: isReordered ? 0 : overlapOf(yes.claim.focus, termsSaid(no, 'wanted')).share,
    [`denial:${no.claim.form}`]: 1,
    [`demand:${yes.claim.form}`]: 1,
  };
  return [{ rivals: [], cues }];
}
