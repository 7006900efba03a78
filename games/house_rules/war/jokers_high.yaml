ruleforge: 1
name: Jokers high
extends: war
about: >
  Two jokers beat everything, and Aces beat Kings. Won cards go to a side pile, which is shuffled to
  make a new stack when the old one runs out.

options:
  pickup: remove

deck:
  jokers: {rank: Joker, copies: 2}

zones:
  won: {per: player, seen_by: nobody}
  stack: {refill: won}

define:
  strength(card): if card is Joker then 15 else if card is Ace then 14 else usual
  cards_left: usual + count of won

routines:
  pick_up(victor): move everyone.pile to victor.won

examples:
  a joker beats an Ace, and an Ace beats a King:
    given: {seat 0.stack: Joker AS 2C, seat 1.stack: AH KH 3C}
    moves: [flip, flip, flip, flip]
    then: [count of seat 0.won is 4, count of seat 0.stack is 1]
  the side pile becomes the stack, even in a war:
    given: {seat 0.stack: QS, seat 0.won: KC KD KH, seat 1.stack: QH 2D 3D 4D}
    moves: [flip, flip, flip, flip]
    then: [count of seat 0.won is 6, count of seat 0.stack is 1]
