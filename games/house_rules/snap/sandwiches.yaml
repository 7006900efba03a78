ruleforge: 1
name: Sandwiches
extends: snap
about: >
  Everyone flips onto one central pile. It is a snap when the top card matches the second or the
  third, and the winner takes the whole pile. A wrong call puts two cards under the pile. Flipped
  cards are nobody's, so you are out when your stack is gone, and play goes on until one is left.

zones:
  pile: {seen_by: everyone}
  face_up: remove
  stack: {refill: remove}

define:
  flipped: pile.top
  matching: remove
  matching_piles: pile
  snap_is_due: (pile at 2) is flipped.rank or (pile at 3) is flipped.rank
  held: stack
  holders: remove
  stalemate: everyone.stack is empty

routines:
  pay: move 2 from stack under pile

actions:
  flip: {do: move 1 from stack to pile}

examples:
  a sandwich wins the whole pile:
    given: {stack: 7H 2C, pile: 4D 7S 9C, seat 2.stack: KC}
    moves: [flip, seat 2 snap, others wait]
    then: [count of seat 2.stack is 5, pile is empty]
  so do two in a row:
    given: {stack: 7H 2C, pile: 7S, seat 2.stack: KC}
    moves: [flip, seat 2 snap, others wait]
    then: count of seat 2.stack is 3
  the fourth card is too deep, and a wrong call puts two cards under the pile:
    given: {stack: 7H 2C, pile: 4D 9C 7S, seat 2.stack: KC QC JC}
    moves: [flip, seat 2 snap, others wait]
    then: [count of pile is 6, pile.bottom is Queen, count of seat 2.stack is 1]
