ruleforge: 1
name: Crazy Eights
about: >
  Be the first to play all your cards. Match the top discard by suit or by number, and draw until
  you can if you cannot. An 8 plays on anything; it keeps its suit, and you name the number that it
  stands for. An 8 turned up at the start is a plain 8.
players: 2-7

options:
  hand_size: {default: 7, min: 1, max: 20, about: Cards dealt to each player.}
  eight_names: {choices: [number, suit], about: What the player of an 8 names.}

deck: standard

zones:
  stock: {seen_by: nobody, refill: discard except discard.top}
  discard: {seen_by: everyone}
  hand: {per: player, seen_by: owner}

vars:
  suit_to_follow: suit
  rank_to_follow: rank

define:
  wild(card): card is 8
  matches(card): card is suit_to_follow or card is rank_to_follow

setup:
  shuffle: shuffle stock
  deal: deal hand_size from stock to each hand
  turn_up: move 1 from stock to discard

phases:
  shedding: {do: take turns, no_move: pass}

actions:
  play:
    during: shedding
    pick: card from hand
    must:
      match: wild(card) or matches(card)
    do: move card to discard
  draw:
    during: shedding
    must:
      stuck: cannot play
      cards_left: any stock or count of discard > 1
    do: move 1 from stock to hand; go again

triggers:
  follow: card arrives in discard -> set suit_to_follow to card.suit; set rank_to_follow to card.rank
  name_it: |
    play if wild(card) ->
      if eight_names is number
        pick rank_to_follow from ranks
      else
        pick suit_to_follow from suits

end:
  went_out: play if hand is empty -> player wins

habits:
  save_wild_cards: avoid play if wild(card)
  keep_to_a_long_suit: prefer play with highest count of hand with card.suit
  name_a_rank_held: prefer rank_to_follow with highest count of hand with rank_to_follow
  name_a_suit_held: prefer suit_to_follow with highest count of hand with suit_to_follow

examples:
  an 8 keeps its suit and stands for the number named:
    players: 2
    given: {hand: 8H 4C, seat 1.hand: 5S 9H 8C 2D, discard: KS}
    moves: [refuse play 4C by match, refuse draw by stuck, play 8H, rank_to_follow 5, refuse play 2D, play 5S]
    then: discard.top is 5 of spades
