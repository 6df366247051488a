import type { JSX } from 'preact';
import { attempt } from '../../../../browser/attempt.ts';
import { Choice } from '../../../../browser/controls/fields.tsx';
import { OpenFile } from '../../../../browser/controls/files.tsx';
import { useForm } from '../../../../browser/state/form.ts';
import { Notice } from '../../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../../browser/program.ts';
import { drawSeed } from '../../../../browser/seed.ts';
import { Share } from '../../../../browser/controls/share.tsx';
import { pick, seededRandom } from '../../../../core/random.ts';
import { parseSeed, streamSeed } from '../../../../core/seed.ts';
import { about } from '../../about.ts';
import { letterOf, moveOf } from '../../engine/game.ts';
import { playSession } from '../../engine/classic/play.ts';
import { GAME_LIMIT } from '../../engine/classic/session.ts';
import { FILE_MEGABYTES } from '../../engine/files/strategy-file.ts';
import { entryFor, optionsOf, titleOf, useClassroom } from '../classroom.ts';
import { GameShow } from './game-show.tsx';
import { Ending, Statistics } from './summary.tsx';

/** No id has an equals sign, so no pupil's strategy can be mistaken for this. */
const MYSTERY = '=mystery';

/** Ten games can tell these apart. */
const SUSPECTS = [
  'always-deal',
  'always-steal',
  'tit-for-tat',
  'tit-for-two-tats',
  'grudger',
  'bully',
  'win-stay-lose-shift',
  'alternator',
  'detective',
  'random',
];

export function Play({ settings }: PageProps): JSX.Element {
  const classroom = useClassroom(settings);
  const { roster } = classroom;
  const newSession = (): Record<'seed' | 'moves' | 'guess', string> => ({
    seed: String(drawSeed()),
    moves: '',
    guess: '',
  });
  const form = useForm(
    about.name,
    'play',
    settings,
    () => ({ opponent: 'tit-for-tat', ...newSession() }),
    classroom.carried,
  );
  const { moves, guess } = form.values;
  const isMystery = form.values.opponent === MYSTERY;
  const chooseOpponent = (opponent: string): void => form.set({ opponent, ...newSession() });

  const { value: show, problem = form.problem } = attempt(() => {
    const seed = parseSeed(form.values.seed);
    const opponent = roster.find(
      isMystery ? pick(SUSPECTS, seededRandom(streamSeed(seed, 0))) : form.values.opponent,
    );
    const chosen = Array.from(moves.replace(/[^ds]/g, '').slice(0, GAME_LIMIT), moveOf);
    return { opponent, session: playSession(chosen, opponent, seed) };
  });
  const isOver = show?.session.games.length === GAME_LIMIT;
  const isHidden = isMystery && !guess;

  return (
    <div class="two-panes with-sidebar">
      <div class="stack">
        {classroom.notices}
        {problem && <Notice>{problem}</Notice>}
        {show && (
          <GameShow
            session={show.session}
            rival={isHidden ? 'Mystery' : titleOf(show.opponent)}
            onMove={(move) => form.set({ moves: moves + letterOf(move) })}
            onRestart={() => form.set(newSession())}
          />
        )}
        {isOver && isHidden && (
          <section class="panel stack">
            <h2>Who was it?</h2>
            <div class="suspects">
              {SUSPECTS.map((id) => roster.find(id)).map(({ id, name, rule }) => (
                <button key={id} onClick={() => form.set({ guess: id })}>
                  {name} <span class="aside">{rule}</span>
                </button>
              ))}
            </div>
          </section>
        )}
        <div role="status">{isOver && !isHidden && <Ending {...show} guess={guess} />}</div>
      </div>
      <div class="panel stack">
        <Choice
          label="Opponent"
          value={form.values.opponent}
          options={[[MYSTERY, 'A mystery opponent'], ...optionsOf(roster)]}
          onChange={chooseOpponent}
        />
        <p class="aside">
          {isHidden ? 'Test it for ten games, then say who it was.' : show?.opponent.rule}
        </p>
        {show && <Statistics session={show.session} />}
        <div class="row">
          <OpenFile
            label="Play a file"
            maxMegabytes={FILE_MEGABYTES}
            onOpen={(text, name) => chooseOpponent(classroom.enter([entryFor(text, name)]))}
          />
          <Share title={about.title} route={() => form.link({ moves: '', guess: '' })} />
        </div>
      </div>
    </div>
  );
}
