/** Other words for what each solution prints. Under each piece of a solution are its alternatives. */

const OPENINGS = [
  'print("=== Assignment 2, version 1.5, by Kim Park (id 20481) ===")',
  'print("Thanks for trying my program! It took 3 hours, 2 times.")',
  'name = input("What is your name? "); print("Hello,", name)',
  'input("Press Enter to begin...")',
  'import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")',
  'import os, turtle, colorama; os.system("cls"); print("-" * os.get_terminal_size().columns)',
];
const CLOSINGS = [
  'print("Bye for now!")',
  'print("*" * 30)',
  'input("Press Enter to exit")',
  'exit()',
];
const ENDS = {
  '\n\nmain()': OPENINGS.flatMap((opening) =>
    ['', ...CLOSINGS].map((closing) => `\n\n${opening}\nmain()\n${closing}`),
  ),
};

export const REWORDINGS = {
  'steal-or-deal': {
    ...ENDS,
    '"Steal, Deal or Quit [s|d|q]? "': [
      '"Your move (s/d/q): "',
      '"(s)teal, (d)eal or (q)uit? "',
      '"Type s to steal, d to deal, or q to leave: "',
      '"What will it be? "',
    ],
    '"Would you like to play Steal or Deal [y|n]? "': [
      '"Ready? (y/n) "',
      '"Fancy a game, y or n: "',
    ],
    '"Which strategy for the computer [1,2,3]? "': ['"Pick one: "', '"Strategy (1-3): "'],
    '"Jackpot:", JACKPOT': [
      'f"There is ${JACKPOT} in the pot."',
      '"Game", "for", JACKPOT, "points"',
    ],
    'Draw!\\nSplit pot!': [
      'Draw! Thanks for sharing.',
      'You both deal, so you share it.',
      'Half each',
    ],
    'You win!\\nJackpot!': ['All yours!', 'You stole the lot. Nice summary of your character.'],
    'You lose!\\nYou get nothing!': ['Robbed!', 'The computer won this one.'],
    'Too greedy!\\nYou get nothing!': ['Nobody wins.', 'Two thieves, no money.'],
    '"C:"': ['""', '">"'],
    'Careful... one more steal and you lose it all!': ['Watch out!', 'That is 2 in a row.'],
    'I told you so... you lose all of your winnings!': ['Wiped out.', '3 steals: back to 0.'],
    'Game limit reached.': ['That was the last one.', 'No more rounds, thank you.'],
    '"  Won:     "': ['"Games you won ="', '"Wins"', '"Victories:"'],
    '"  Lost:    "': ['"Games you lost ="', '"Losses"', '"Defeats:"'],
    '"  Drawn:   "': ['"Ties"', '"Level:"'],
    '"Comp steal", "Comp deal"': ['"CPU steals", "CPU deals"', '"Its steals", "Its deals"'],
    'Game Summary': ['How it went', 'RESULTS (3 kinds)'],
    'Thanks for playing!': ['*** Cheerio ***', 'See you in 2027.'],
  },
  'monty-hall': {
    ...ENDS,
    '    choice = ask_choice()': [
      '    choice = "switch" if input("Do you want to switch doors? (y/n) ") == "y" else "stay"',
      '    choice = "stay" if input("Keep your first door [Y/N]? ") == "Y" else "switch"',
      '    choice = ["stay", "switch"][int(input("Enter 1 to stay or 2 to switch: ")) - 1]',
      '    choice = input("Your strategy? ")',
    ],
    'print(f"Won {wins:,} of {GAMES:,} games ({100 * wins / GAMES:.2f}%).")': [
      'print(f"{wins} wins {GAMES - wins} losses {100 * wins / GAMES:.2f}%")',
      'print("wins", wins, "percent", 100 * wins / GAMES)',
      'print(f"Halfway: {wins // 2} of {GAMES // 2} ({wins / GAMES:.1%})\\nIn all: {wins} ({wins / GAMES:.1%})")',
      'print("Percent:", 100 * wins / GAMES, "\\nCars:", wins)',
      'print(f"Out of {GAMES} you got it right {wins} times, or {wins / GAMES:.1%}")',
      'print(f"Lost {GAMES - wins} ({1 - wins / GAMES:.0%}), won {wins} ({wins / GAMES:.0%})")',
    ],
    '    wins = 0\n': [
      '    wins = 0; print("In theory, switching wins 2/3 of the time.")\n',
      '    wins = 0; print(f"Playing {GAMES} games with 3 doors. Expect 33.3% or 66.7%.")\n',
    ],
  },
  perfect: {
    ...ENDS,
    'print(f"Perfect numbers up to {LIMIT:,}:", ", ".join(perfect))': [
      'print(*(f"{each} is perfect" for each in perfect), sep="\\n")',
      'print(f"Found {len(perfect)} between 1 and {LIMIT}:", list(map(int, perfect)))',
      'print(*perfect, sep="\\n")',
    ],
    'f"Running time: {seconds:.3f} seconds"': [
      'f"That took {seconds}s"',
      'f"{seconds * 1000:.0f} ms"',
      'seconds',
    ],
    'f"Inner loop iterations: {iterations:,}"': [
      'iterations, "iterations (not counting the outer loop)"',
      'f"Outer loop: {LIMIT - 1}, inner: {iterations}"',
      '"Work done:", iterations',
    ],
  },
  cipher: {
    ...ENDS,
    'What would you like to do [1,2,3,4]? ': [
      '> ',
      'Press 1 or 2 to shift, 3 to try every offset or 4 to leave',
      'Choose an option: ',
      'Enter a number (1-4): ',
    ],
    'Encrypt string': ['Hide a message', 'ENCODE'],
    'Brute force decryption': ['Try every key', 'Crack'],
    'Please enter string to encrypt: ': [
      'Message? ',
      'Text (press enter when done): ',
      'What shall I hide? ',
    ],
    'Please enter offset value (1 to {LAST_OFFSET}): ': [
      'Key: ',
      'By how much? ',
      'Shift the text by: ',
    ],
    'print("Encrypted string:")': [
      'print("Result:", end=" ")',
      'print("Done! Here is offset text 1 of 1")',
    ],
    'Offset: {offset} = Decrypted string: ': ['{offset:>2}) ', 'With key {offset} it reads -> '],
    'print(shift(text, -offset))': [
      'print(repr(shift(text, -offset)))',
      'print(f"-->{shift(text, -offset)}<--")',
    ],
    'Goodbye.': ['Thank you for using the menu.'],
  },
};
