/** What is counted over many games. Staying and switching are scored on the same ones. */
export interface Counts {
  games: number;
  offers: number;
  /** Games with an offer that staying wins. */
  stayed: number;
  /** Games with an offer that switching wins. */
  switched: number;
  /** Games won with no offer, which count for both. */
  wonWithoutOffer: number;
}

export const NO_GAMES: Readonly<Counts> = {
  games: 0,
  offers: 0,
  stayed: 0,
  switched: 0,
  wonWithoutOffer: 0,
};

export function addCounts(one: Counts, another: Counts): Counts {
  return {
    games: one.games + another.games,
    offers: one.offers + another.offers,
    stayed: one.stayed + another.stayed,
    switched: one.switched + another.switched,
    wonWithoutOffer: one.wonWithoutOffer + another.wonWithoutOffer,
  };
}
