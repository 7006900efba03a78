ruleforge: 1
name: Revolution
extends: president
about: >
  Playing four cards at once turns the order upside down, so that 3s are highest and 2s lowest. It
  lasts until the next four, or the end of the deal.

rulebook:
  cards:
    strength, revolt: "{usual} {about}"

vars:
  upside_down: {type: flag, reset: dealing}

events:
  revolution_started: {say: starts a revolution}

define:
  strength(card): if upside_down then 18 - usual else usual

triggers:
  revolt: |
    lead, play if count of cards is 4 ->
      set upside_down to not upside_down
      say "Revolution! Low cards now beat high ones." if upside_down
      say "Revolution! High cards beat low ones again." if not upside_down
      revolution_started happens

examples:
  after four of a kind, a lower card wins:
    players: 3
    given: {hand: 7H 7C 7D 7S 9D 4D, seat 1.hand: KH 5C, seat 2.hand: 8S 6C}
    moves: [lead 7H, lead 7C, lead 7D, lead 7S, done, pass, pass, lead 9D, done,
            refuse play KH by higher, play 5C]
    then: pile.top is 5 of clubs
