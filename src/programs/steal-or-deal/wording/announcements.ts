/** What the host of the show says. */

export const MOVE_NAMES = { steal: 'Steal', deal: 'Deal' };

/** By the player's move, then the computer's. */
export const VERDICTS = {
  deal: { deal: ['Draw!', 'Split pot!'], steal: ['You lose!', 'You get nothing!'] },
  steal: { deal: ['You win!', 'Jackpot!'], steal: ['Too greedy!', 'You get nothing!'] },
};

export const GREED_MESSAGES = {
  warned: 'Careful... one more steal and you lose it all!',
  wiped: 'I told you so... you lose all of your winnings!',
};
