/** Runs the attacks, the cheap ones first, until a reading convinces. */
import { seededRandom } from '../../../../../core/random.ts';
import { partOfWork, type Work } from '../../../../../core/work.ts';
import { CIPHERS } from '../../ciphers/catalogue.ts';
import type { Language } from '../../language/model-format.ts';
import { toSymbols } from '../../language/symbols.ts';
import { logistic, roundConfidence } from '../confidence.ts';
import { containsCribLetters } from '../crib.ts';
import type { CrackSettings } from '../settings.ts';
import { SAMPLE_LETTERS, undo, withText, type Attempt, type Step } from './attack.ts';
import { evidenceOfCounts, judge, type Verdict } from './judge.ts';
import { stagesFor } from './stages.ts';

/** Only this many characters are searched, so a longer columnar or rail fence text is not read. */
const MOST_CHARACTERS = 200_000;
const SAMPLE_CHARACTERS = 2 * SAMPLE_LETTERS;
/** A fixed seed, so that one text always gives one answer. */
const SEED = 1;
const CONVINCING = 0.9;
/** The cost of supposing that no reading is right. */
const NOISE_PRIOR_COST = 2;
/** Rival substitutions differ in a word or two, which the model judges with no sense of meaning. */
const SUBSTITUTION_CAUTION = 2.4;
/** A crib's letters were promised, so they cost less than they would by chance. */
const CRIB_EVIDENCE_PER_LETTER = 1.5;

export interface Finding extends Verdict {
  steps: Step[];
  /** The start of the decryption. */
  start: string;
  language: Language;
  /** The evidence, less the cost of the key and what noise would explain as well. */
  score: number;
  confidence: number;
}

/** An attempt that was found before the search. */
export interface Suggestion extends Attempt {
  language: Language;
}

interface SearchOptions {
  suggestion?: Suggestion;
  onBetter?: (finding: Finding) => void;
}

/** The best first. */
export function* search(
  text: string,
  settings: CrackSettings,
  { suggestion, onBetter }: SearchOptions,
): Work<Finding[]> {
  const base = { settings, random: seededRandom(SEED), language: settings.languages[0]! };
  const target = withText(base, text.slice(0, MOST_CHARACTERS));
  const toBeat =
    evidenceOfCounts(target.letters) -
    NOISE_PRIOR_COST -
    CRIB_EVIDENCE_PER_LETTER * toSymbols(settings.crib).length;
  const findings = new Map<string, Finding>();
  const consider = ({ steps, keyCost }: Attempt, language: Language): void => {
    const plain = undo(neededPart(target.text, steps, settings.crib), steps);
    if (!containsCribLetters(plain, settings.crib)) return;
    const start = plain.slice(0, SAMPLE_CHARACTERS);
    const verdict = judge(start, language);
    const score = verdict.evidence - keyCost - toBeat;
    // Of the ciphers that give one reading, the simplest has the best score, and so names it.
    if (score > (findings.get(start.toLowerCase())?.score ?? -Infinity))
      findings.set(start.toLowerCase(), {
        ...verdict,
        steps,
        start,
        language,
        score,
        confidence: 0,
      });
  };

  if (suggestion) consider(suggestion, suggestion.language);
  let ranked = withConfidence([...findings.values()]);
  if (ranked[0] && convinces(ranked[0]) && !ranked[0].needsSpacing) return ranked;
  const stages = stagesFor(settings.languages);
  for (const [nth, { attack, languages }] of stages.entries()) {
    for (const [place, language] of languages.entries()) {
      const work = partOfWork(attack({ ...target, language }), place, languages.length);
      for (const attempt of yield* partOfWork(work, nth, stages.length))
        consider(attempt, language);
    }
    const before = ranked[0];
    ranked = withConfidence([...findings.values()]);
    if (ranked[0] && ranked[0].start !== before?.start) onBetter?.(ranked[0]);
    if (ranked[0] && convinces(ranked[0])) break;
  }
  return ranked;
}

/** A close rival lowers the confidence, but is no reason to try other ciphers. */
function convinces({ score, fluency }: Finding): boolean {
  return fluency * logistic(score) >= CONVINCING;
}

/** Most ciphers can decrypt the start of a text without the rest. */
function neededPart(text: string, steps: Step[], crib: string): string {
  const moves = ({ cipher }: Step): boolean =>
    cipher === 'reversed' ||
    (cipher !== 'reversed-words' && CIPHERS[cipher].family === 'transposition');
  return crib || steps.some(moves) ? text : text.slice(0, SAMPLE_CHARACTERS);
}

/** By Bayes's rule: each one's share of all the chances, with noise's, times its fluency. */
function withConfidence(findings: Finding[]): Finding[] {
  const ranked = findings.toSorted((a, b) => b.score - a.score);
  const highest = Math.max(0, ranked[0]?.score ?? 0);
  const caution = ranked[0]?.steps.at(-1)!.cipher === 'substitution' ? SUBSTITUTION_CAUTION : 1;
  const chanceOf = (score: number): number => Math.exp((score - highest) / caution);
  const total = ranked.reduce((sum, { score }) => sum + chanceOf(score), chanceOf(0));
  return ranked.map((finding) => {
    const confidence = (finding.fluency * chanceOf(finding.score)) / total;
    return { ...finding, confidence: roundConfidence(confidence) };
  });
}
