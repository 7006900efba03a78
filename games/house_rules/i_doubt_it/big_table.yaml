ruleforge: 1
name: Big table
extends: i_doubt_it
about: Two decks, for five to ten players.
players: 5-10

rulebook:
  deal:
    standard: Shuffle two decks together.

options:
  most_cards_laid: 8

deck:
  standard: {copies: 2}

examples:
  eight Aces can be the truth, but nine cards are too many:
    players: 5
    given: {hand: AC AC AD AD AH AH AS AS 9D, seat 1.hand: 2C}
    moves: [lay AC, lay AC, lay AD, lay AD, lay AH, lay AH, lay AS, lay AS, refuse lay 9D, done,
            seat 1 doubt, others wait]
    then: count of seat 1.hand is 9
