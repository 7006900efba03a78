ruleforge: 1
name: Big table
extends: i_doubt_it
about: Two decks, for five to ten players.
players: 5-10

rulebook:
  deal:
    standard: Shuffle two decks together.
  turn:
    lay, pile: >
      Lay up to {most_cards_laid} cards face down on the pile, and claim that they are all of the
      rank that is due. You may lie about what they are, but not about how many.

options:
  most_cards_laid: {default: 8, min: 1, max: 8, about: The most cards that may be laid at once.}

deck:
  standard: {copies: 2}

actions:
  lay: {pick: 1 to most_cards_laid cards from hand}

examples:
  eight Aces can be the truth, but nine cards are too many:
    players: 5
    given: {hand: AC AC AD AD AH AH AS AS 9D, seat 1.hand: 2C}
    moves: [lay AC, lay AC, lay AD, lay AD, lay AH, lay AH, lay AS, lay AS, refuse lay 9D, done,
            seat 1 doubt, others wait]
    then: count of seat 1.hand is 9
