ruleforge: 1
name: Equal skips
extends: president
use: [climbing]
about: >
  You may also play cards of the same rank as the last ones. The next player is then skipped, which
  counts as a pass.

rulebook:
  turn:
    higher, matched: "{usual} {about}"

actions:
  play:
    must:
      higher: usual or first of cards is pile.top.rank

triggers:
  matched: |
    play if any pile and (pile at (set_size + 1)) is pile.top.rank ->
      say "That matches, so {next} is skipped."
      subtract next from yet_to_answer; skip next
      if yet_to_answer is empty
        move pile to used_cards; pile_cleared happens

examples:
  an equal card skips the next player, who need not pass:
    players: 3
    given: {hand: 7H 3D, seat 1.hand: 7S 5C}
    moves: [lead 7H, done, play 7S, seat 0 pass]
    then: [pile is empty, current is seat 1]
