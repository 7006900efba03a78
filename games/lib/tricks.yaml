ruleforge: 1
name: Tricks
about: >
  The leader plays any card, and the others follow in turn, with the suit led if they can. The
  strongest trump takes the trick, or else the strongest card of the suit led. The Ace is high.
  Whoever takes a trick leads to the next.

# The game deals to each `hand`, and has a phase called `playing`. There it sets `leader`, and runs
# `play_trick` once for each trick.

zones:
  hand: {per: player, seen_by: owner}
  trick: {seen_by: everyone}
  tricks: {per: player, seen_by: everyone}

vars:
  leader: {type: player, about: "Who is winning this trick, and so leads to the next."}
  winning_card: {type: card, reset: playing}
  led_suit: {type: suit, reset: playing}

define:
  leading: trick is empty
  suit_of(card): card.suit
  is_trump(card): false
  strength(card): if card is Ace then 14 else card.rank
  beats(card, rival): >
    if suit_of(card) is suit_of(rival) then strength(card) > strength(rival) else is_trump(card)
  would_win(card): leading or beats(card, winning_card)

routines:
  play_trick: |
    take one turn each from leader
    move trick to leader.tricks
    set winning_card to none; set led_suit to none

actions:
  play:
    during: playing
    pick: card from hand
    if_able:
      follow_suit: leading or suit_of(card) is led_suit
    do: |
      set led_suit to suit_of(card) if leading
      if would_win(card)
        set winning_card to card; set leader to player
      move card to trick
