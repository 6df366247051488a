import { InputError } from '../../../core/errors.ts';
import { seededRandom, type Random } from '../../../core/random.ts';
import { note, print } from '../../../terminal/io/output.ts';
import { withPrompter, type Prompter } from '../../../terminal/io/prompter.ts';
import { JACKPOT, MOVES } from '../engine/game.ts';
import { GAME_LIMIT, NEW_SESSION, playGame, type Session } from '../engine/classic/session.ts';
import { STRATEGIES } from '../engine/strategies/built-in.ts';
import type { Strategy } from '../engine/strategies/strategy.ts';
import { readEntrants, type AddFlags } from './entrants.ts';
import { formatLastGame, formatSummary } from './scoreboard.ts';

const MENU = ['always-steal', 'always-deal', 'random'];

export interface ClassicFlags extends AddFlags {
  opponent?: string;
  seed: number;
}

export async function classic(flags: ClassicFlags): Promise<void> {
  const { seed } = flags;
  const named = await namedOpponent(flags);
  await withPrompter(async (ask) => {
    const opponent = (await wantsToPlay(ask)) ? (named ?? (await chooseOpponent(ask))) : undefined;
    const session = opponent ? await playSession(ask, opponent, seededRandom(seed)) : NEW_SESSION;
    print('', ...formatSummary(session));
    if (opponent?.usesChance && session.games.length > 0) note(`Seed: ${seed}`);
  });
}

async function namedOpponent(flags: ClassicFlags): Promise<Strategy | undefined> {
  if (flags.opponent === undefined) {
    if (flags.add) throw new InputError('Say which strategy to play against, with --opponent.');
    return undefined;
  }
  const { add, ids } = await readEntrants(flags, [flags.opponent]);
  const { Roster } = await import('../engine/roster.ts');
  return new Roster({ add }).find(ids[0]!);
}

async function wantsToPlay(ask: Prompter): Promise<boolean> {
  const answer = await ask.oneOf(
    'Would you like to play Steal or Deal [y|n]?',
    "Please enter either 'y' or 'n'.",
    ['yes', 'no'],
  );
  return answer === 'yes';
}

function chooseOpponent(ask: Prompter): Promise<Strategy | undefined> {
  return ask.menu(
    'Which strategy for the computer [1,2,3]?',
    'Please enter either 1, 2, or 3.',
    MENU.map((wanted) => STRATEGIES.find(({ id }) => id === wanted)!),
  );
}

async function playSession(ask: Prompter, opponent: Strategy, random: Random): Promise<Session> {
  let session = NEW_SESSION;
  while (session.games.length < GAME_LIMIT) {
    print('', `Jackpot: ${JACKPOT}`);
    const player = await ask.oneOf(
      'Steal, Deal or Quit [s|d|q]?',
      "Please enter either 's', 'd' or 'q'",
      [...MOVES, 'quit'],
    );
    if (player === undefined || player === 'quit') return session;
    session = playGame(session, player, opponent, random);
    print('', ...formatLastGame(session));
  }
  print('', 'Game limit reached.');
  return session;
}
