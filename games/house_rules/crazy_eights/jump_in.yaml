ruleforge: 1
name: Jump in
extends: crazy_eights
about: With two decks, anyone holding the twin of the top card may play it out of turn.

deck:
  standard: {copies: 2}

actions:
  jump_in:
    pick: card from hand
    must:
      twin: card is discard.top
    do: give turn to next; play(card); end race

triggers:
  chance_to_jump: play -> race others to jump_in

examples:
  play goes on from whoever jumps in:
    given: {hand: 5H 4C, seat 2.hand: 5H 9C, discard: KH, suit_to_follow: hearts}
    moves: [play 5H, refuse seat 2 jump_in 9C by twin, seat 2 jump_in 5H, others wait, others wait]
    then: [waiting is seat 3, count of seat 2.hand is 1]
