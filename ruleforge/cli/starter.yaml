about: >
  Be the first to play all your cards. Play a card of the same suit or rank as the top of the
  pile, or else draw one. If the stock runs out, the fewest cards win.
players: 2-5

# Settings that anyone can change, as in `--set hand_size=3`.
options:
  hand_size: {default: 5, min: 1, max: 9, about: Cards dealt to each player.}

deck: standard

# The places where cards lie. They all start in `stock`.
zones:
  stock: {seen_by: nobody}
  pile: {seen_by: everyone}
  hand: {per: player, seen_by: owner}

# Names for things that the rules ask about.
define:
  matches(card): card is pile.top.suit or card is pile.top.rank

# What happens once, in this order.
setup:
  shuffle: shuffle stock
  deal: deal hand_size from stock to each hand
  turn_up: move 1 from stock to pile

# What then happens, round after round, until the game ends.
phases:
  playing: take turns

# The moves. Each rule under `must` has a name, so that a house rule can change it.
actions:
  play:
    during: playing
    pick: card from hand
    must:
      match: matches(card)
    do: move card to pile
  draw:
    during: playing
    must:
      stuck: cannot play
    do: move 1 from stock to hand

# What else follows an event: EVENT [if CONDITION] -> STATEMENTS
triggers:
  reverse: play Queen -> reverse direction

end:
  went_out: play if hand is empty -> player wins
  no_stock: draw if stock is empty -> players with lowest count of hand win

# How the casual bot likes to play.
habits:
  keep_to_a_long_suit: prefer play with highest count of hand with card.suit

# Worked cases, which `ruleforge validate` checks.
examples:
  a card must match the top of the pile:
    given: {hand: 9H 4C, pile: KH}
    moves: [refuse play 4C by match, refuse draw by stuck, play 9H]
    then: pile.top is 9 of hearts
  the fewest cards win when the stock runs out:
    players: 2
    given: {hand: 4C, pile: KH, stock: 2S}
    rest: seat 1.hand
    moves: [draw]
    then: winners is seat 0
