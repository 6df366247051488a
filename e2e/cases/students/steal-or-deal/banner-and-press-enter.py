# Fails: exact
# It is right, with a banner that has digits, spaces before "!", an ellipsis character, other headings and a last press of Enter.
import random

print('Programming 101, assignment 1, term 2 of 2024')
print('Student number 110234567\n')

games = 0
wins = 0
losses = 0
draws = 0
myTotal = 0
compTotal = 0
steals = 0
freq = [0, 0, 0, 0]
choice = ''

play = input('Would you like to play Steal or Deal [y|n]? ')
while play != 'y' and play != 'n':
    print("Please enter either 'y' or 'n'.")
    play = input('Would you like to play Steal or Deal [y|n]? ')

if play == 'y':
    print('\n1. Always steal\n2. Always deal\n3. Random\n')
    strategy = input('Which strategy for the computer [1,2,3]? ')
    while strategy not in ('1', '2', '3'):
        print('Please enter either 1, 2, or 3.')
        strategy = input('Which strategy for the computer [1,2,3]? ')

while play == 'y' and choice != 'q' and games < 10:
    print('\nJackpot: 100')
    choice = input('Steal, Deal or Quit [s|d|q]? ')
    while choice not in ('s', 'd', 'q'):
        print("Please enter either 's', 'd' or 'q'")
        choice = input('Steal, Deal or Quit [s|d|q]? ')
    if choice != 'q':
        games = games + 1
        if strategy == '3':
            number = random.randint(1, 2)
        else:
            number = int(strategy)
        if number == 1:
            comp = 'Steal'
            freq[2] += 1
        else:
            comp = 'Deal'
            freq[3] += 1
        if choice == 's':
            player = 'Steal'
            freq[0] += 1
            steals += 1
        else:
            player = 'Deal'
            freq[1] += 1
            steals = 0
        print('\n        You | Computer')
        print('--------------------------')
        print('C: {:>8} | {}'.format(player, comp))
        if player == 'Deal' and comp == 'Deal':
            print('S:       50 | 50')
            print('\nDraw !\nSplit pot !')
            myTotal = myTotal + 50
            compTotal = compTotal + 50
            draws += 1
        elif player == 'Steal' and comp == 'Deal':
            print('S:      100 | 0')
            print('\nYou win !\nJackpot !')
            myTotal = myTotal + 100
            wins += 1
        elif player == 'Deal' and comp == 'Steal':
            print('S:        0 | 100')
            print('\nYou lose !\nYou get nothing !')
            compTotal = compTotal + 100
            losses += 1
        else:
            print('S:        0 | 0')
            print('\nToo greedy !\nYou get nothing !')
            draws += 1
        if steals == 2:
            print('\nCareful… one more steal and you lose it all!')
        elif steals == 3:
            print('\nI told you so… you lose all of your winnings!')
            myTotal = 0
            steals = 0
        print('\n        You | Computer')
        print('---------- Total ----------')
        print('{:>11} | {}'.format(myTotal, compTotal))

if games == 10:
    print('\nGame limit reached.')
if games == 0:
    print('\nNo games played. Come back any time.')
else:
    print('\nFinal Results\n============\n')
    if games == 1:
        print('You played 1 game:')
    else:
        print('You played', games, 'games:')
    print('  Won:     ', wins)
    print('  Lost:    ', losses)
    print('  Drawn:   ', draws)
    print('  Winnings:', myTotal)
    print('\nMove        How often')
    titles = ['Steal', 'Deal', 'Comp steal', 'Comp deal']
    for i in range(len(titles)):
        stars = ''
        for j in range(freq[i]):
            stars = stars + '*'
        print(titles[i].ljust(12) + stars)
    print('\nThanks for playing!')
input('\nPress Enter to exit')
