ruleforge: 1
name: Hearts
players: 4
options:
  passing: true
  deals: 0
deck: standard
zones:
  hand: {per: player, seen_by: owner}
  trick: {seen_by: everyone}
  won: {per: player, seen_by: everyone}
vars:
  penalty: {per: player, start: 0}
  deals_played: 0
  leader: player
  best: card
define:
  points(card): if card is Queen of spades then 13 else if card is hearts then 1 else 0
  strength(card): if card is Ace then 14 else card.rank
  leading: trick is empty
  first_trick: everyone.won is empty
  taken: sum of points(card) over won
  receiver: if deals_played mod 4 is 0 then left else if deals_played mod 4 is 1 then right else left of left
phases:
  dealing: move deck to stock; shuffle stock; deal all from stock to each hand
  exchanging: players choose together if passing and deals_played mod 4 < 3
  playing: |
    set leader to first of players where hand has 2 of clubs
    repeat 13 times
      take one turn each from leader
      move trick to leader.won
  scoring: |
    let moon be players where taken is 26
    for each player in players
      add (if moon is empty then taken else 26 - taken) to penalty
    add 1 to deals_played
    players with lowest penalty win if deals_played is deals or deals is 0 and any players where penalty >= 100
actions:
  pass: {during: exchanging, pick: 3 cards from hand, do: move cards to receiver.hand}
  play:
    during: playing
    pick: card from hand
    if_able:
      open: not (first_trick and leading) or card is 2 of clubs
      follow_suit: leading or card is trick.bottom.suit
      no_points_first: not first_trick or points(card) is 0
      hearts_broken: not leading or card is not hearts or any everyone.won where points(card) > 0
    do: |
      if leading or card is best.suit and strength(card) > strength(best)
        set best to card; set leader to player
      move card to trick
score: lowest penalty
