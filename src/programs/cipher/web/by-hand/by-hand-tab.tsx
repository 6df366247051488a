import './by-hand.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { TextArea } from '../../../../browser/controls/fields.tsx';
import { Share } from '../../../../browser/controls/share.tsx';
import { linkTo } from '../../../../browser/state/route.ts';
import type { View } from '../../../../browser/state/view.tsx';
import { about } from '../../about.ts';
import { countLetters, isLetter, parseGuesses } from '../../engine/by-hand/guesses.ts';
import { openInCrack } from '../crack/crack-form.ts';
import { BY_HAND, challengeSettings } from '../links.ts';
import { byHandForm, changeSecret, undoGuess } from './by-hand-form.ts';
import { GuessLetters, SHOWN_LENGTH, guessLetter } from './guess-letters.tsx';
import { LetterCounts } from './letter-counts.tsx';
import { TryKey } from './try-key.tsx';

const METHODS = { letters: 'Guess letters', key: 'Try a cipher and key' };

export const byHandView: View = { Component: ByHandTab, shows: [byHandForm] };

function ByHandTab(): JSX.Element {
  const { secret, method } = byHandForm.value;
  const guesses = parseGuesses(byHandForm.value.guesses);
  const counts = useMemo(() => countLetters(secret), [secret]);
  const isGuessing = method ? method === 'letters' : counts.length > 0;

  const shown = secret.slice(0, SHOWN_LENGTH);
  const [moved, setMoved] = useState(0);
  const cursor = isLetter(shown[moved] ?? '') ? moved : shown.search(/[a-z]/i);
  const picked = shown[cursor]?.toLowerCase();
  function onPick(letter: string): void {
    if (letter !== picked) setMoved(shown.search(new RegExp(letter, 'i')));
  }

  function undoByKey(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === 'z' && !event.shiftKey;
    if (!isUndo || !isGuessing || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    undoGuess();
  }

  return (
    <div class="two-panes with-sidebar by-hand" onKeyDown={undoByKey}>
      <section class="panel stack" aria-label="Working">
        <div class="row heading">
          <h2>Can you read this?</h2>
          <div class="row methods" role="group" aria-label="Method">
            {Object.entries(METHODS).map(([name, label]) => (
              <button
                key={name}
                aria-pressed={isGuessing === (name === 'letters')}
                onClick={() => byHandForm.set({ method: name })}
              >
                {label}
              </button>
            ))}
          </div>
        </div>
        {isGuessing ? (
          <GuessLetters
            guesses={guesses}
            letters={counts.map(({ letter }) => letter)}
            cursor={cursor}
            onMove={setMoved}
          />
        ) : (
          <TryKey />
        )}
      </section>
      <LetterCounts
        counts={counts}
        guessing={isGuessing ? { guesses, picked, onPick, onGuess: guessLetter } : undefined}
      />
      <SecretPanel secret={secret} />
    </div>
  );
}

function SecretPanel({ secret }: { secret: string }): JSX.Element {
  return (
    <section class="panel stack" aria-label="The text to read">
      <TextArea label="Secret" class="mono" rows={3} value={secret} onChange={changeSecret} />
      <div class="row">
        <button disabled={!secret} onClick={() => openInCrack(secret)}>
          Give up, and crack it
        </button>
        <Share
          label="Send as a challenge"
          title="Secret message"
          disabled={!secret}
          route={() => linkTo(about.name, challengeSettings(secret, BY_HAND))}
        />
        <Share title={about.title} />
      </div>
    </section>
  );
}
