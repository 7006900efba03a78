ruleforge: 1
name: Paying for court cards
about: >
  Players flip cards from their stacks onto one pile. A Jack, Queen, King or Ace makes the next
  player pay cards, and takes the pile unless one of those is such a card too. You are out when you
  must flip and cannot, or have no cards when the pile is taken; the next player pays whatever you
  still owed. The last player in wins.

deck: standard

zones:
  stock: {seen_by: nobody}
  stack: {per: player, seen_by: nobody}
  pile: {seen_by: everyone}

vars:
  owed: 0
  owed_to: player

define:
  price(card): |
    (if card is Jack then 1
     else if card is Queen then 2
     else if card is King then 3
     else if card is Ace then 4
     else 0)

routines:
  take_pile(taker): |
    move pile under taker.stack turned over
    set owed to 0
    set owed_to to none
    give turn to taker
    (players where stack is empty) are out

setup:
  shuffle: shuffle stock
  deal: deal all from stock to each stack

phases:
  flipping: take turns until count of players is 1
  ending: |
    take_pile(first of players)
    players win

actions:
  flip: {during: flipping, do: move 1 from stack to pile}

triggers:
  cannot_flip: start of turn if stack is empty -> player is out
  demand: |
    flip if price(pile.top) > 0 ->
      set owed to price(pile.top)
      set owed_to to player
      say "{next} must pay {owed}."
  pay: |
    flip if price(pile.top) is 0 and owed > 0 ->
      subtract 1 from owed
      give turn to player
  paid_in_full: end of turn if owed_to is not none and owed is 0 -> take_pile(owed_to)
