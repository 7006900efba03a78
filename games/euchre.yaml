ruleforge: 1
name: Euchre
about: >
  Partners sit opposite, and play with the 9s to the Aces. Each gets five cards, and one more is
  turned up. In turn, pass or order it up: its suit is then trump, and the dealer discards a card
  and takes it. If all pass, go round again, to pass or call another suit; the dealer must call.
  Whoever made trump then plays with their partner, or alone. The Jack of trumps is the highest
  card. Next comes the other Jack of that colour, which counts as a trump and not as its own suit;
  then Ace, King, Queen, 10 and 9. The player left of the dealer leads, and you follow suit if you
  can. The makers score 1 for three or four tricks, and 2 for all five, or 4 if won alone. With
  fewer they are euchred, and the defenders score 2. Nobody defends alone. The first to 10 win.
players: 4
teams: 2
use: [tricks]

options:
  deals: {default: 0, min: 0, max: 100, about: "How many deals to play. With 0, play to 10."}
  stick_the_dealer: {default: true, about: "The dealer must call. If not, the deal is thrown in."}

deck:
  standard: {without: card.rank >= 2 and card.rank <= 8}

zones:
  upcard: {seen_by: everyone}

vars:
  points: {per: team, start: 0}
  tricks_won: {per: team, start: 0, reset: dealing}
  deal_number: 0
  trump: {type: suit, reset: dealing}
  same_colour: {type: suit, reset: dealing, about: The other suit of the colour of trumps.}
  turned_down: {type: flag, reset: dealing}
  maker: {type: player, reset: dealing}

define:
  suit_of(card): if card is Jack and card is same_colour then trump else card.suit
  is_trump(card): suit_of(card) is trump
  bower(card): card is Jack and is_trump(card)
  strength(card): if bower(card) then (if card is trump then 16 else 15) else usual
  march: if count of players is 4 then 2 else 4  # all five tricks, with a partner or alone
  worth(card): strength(card) + (if is_trump(card) then 20 else 0)
  last_deal: if deals is 0 then any teams where points >= 10 else deal_number is deals

routines:
  make_trump(suit): |
    set maker to player; set trump to suit
    set same_colour to (if suit is clubs then spades else if suit is spades then clubs
                        else if suit is hearts then diamonds else hearts)
  award(side, amount): |
    add amount to side.points
    say "With {side.tricks_won} tricks, {side} scores {amount}, and has {side.points} in all."

phases:
  dealing: |
    add 1 to deal_number
    move deck to stock; shuffle stock
    deal 5 from stock to each hand
    move 1 from stock to upcard
  ordering: take one turn each
  calling: set turned_down to true; take one turn each; go to scoring
  discarding: dealer takes a turn
  declaring: maker takes a turn
  playing: |
    set leader to left of dealer
    repeat until leader.hand is empty
      play_trick
      add 1 to leader.team.tricks_won
  scoring: |
    if maker is none
      say "Nobody makes trump, so the deal is thrown in."
    else if maker.team.tricks_won < 3
      award((left of maker).team, 2)
    else
      award(maker.team, if maker.team.tricks_won < 5 then 1 else march)
    everyone is back in
    set dealer to left of dealer

actions:
  pass:
    during: [ordering, calling]
    must:
      not_stuck: not (stick_the_dealer and player is dealer and turned_down)
  order_up:
    during: ordering
    says: "{player} orders up {upcard.top}."
    do: make_trump(upcard.top.suit); go to discarding
  call:
    during: calling
    pick: suit from suits
    must:
      another_suit: suit is not upcard.top.suit
    do: make_trump(suit); go to declaring
  discard:
    during: discarding
    pick: card from hand
    do: move card under stock; move upcard to hand
  alone:
    during: declaring
    says: "{player} goes alone."
    do: left of left is out
  partner:
    during: declaring
    says: "{player} plays with their partner."

end:
  match_over: end of scoring if last_deal -> teams with highest points win

score: highest points

habits:
  order_up_with_three: prefer order_up if count of hand with upcard.top.suit >= 3
  call_with_three: prefer call if count of hand with suit >= 3
  or_else_pass: prefer pass
  call_the_longest_suit: prefer call with highest count of hand with suit
  discard_the_weakest: prefer discard with lowest worth(card)
  go_alone_when_strong: prefer alone if (sum of worth(card) over hand) >= 150
  or_else_stay_together: prefer partner
  lead_high: prefer play with highest worth(card) if leading
  win_from_the_others: prefer play if would_win(card) and leader.team is not team
  play_low: prefer play with lowest worth(card)

invariants:
  five_cards_at_most: count of hand <= 5 for all everyone

examples:
  ordering up gives the dealer the upcard:
    given: {upcard: 9H, seat 3.hand: 9C 10C QC KC AC}
    moves: [pass, order_up, refuse discard 9H, discard 9C, partner]
    then: [trump is hearts, maker is seat 1, seat 3.hand has 9 of hearts, current is seat 0]
  the dealer is stuck, and must call another suit:
    given: {upcard: 9H}
    moves: [pass, pass, pass, pass, pass, pass, pass, refuse pass by not_stuck,
            refuse call hearts by another_suit, call clubs]
    then: [trump is clubs, maker is dealer]
  a dealer who is not stuck may throw the deal in:
    options: {stick_the_dealer: false}
    moves: [pass, pass, pass, pass, pass, pass, pass, pass]
    then: [dealer is seat 0, deal_number is 2, points is 0]
  the other jack of the colour is a trump, and beats the ace:
    given: {upcard: 9C, hand: AH 9S, seat 1.hand: JD AD, seat 2.hand: KH 10S, seat 3.hand: QH QS}
    moves: [pass, pass, pass, pass, call hearts, partner,
            play AH, refuse play AD by follow_suit, play JD, play KH, play QH]
    then: current is seat 1
  a lone maker who takes every trick scores 4:
    options: {deals: 1}
    given: {upcard: 9C, tricks_won: 4, hand: JH, seat 1.hand: JD, seat 3.hand: AS}
    moves: [pass, pass, pass, pass, call hearts, alone, play JH, play JD, seat 3 play AS]
    then: [points is 4, winners has seat 2]
  makers who take only two tricks are euchred:
    given: {upcard: 9C, tricks_won: 2, hand: AS, seat 1.hand: 9H, seat 2.hand: KS, seat 3.hand: QS}
    moves: [pass, pass, pass, pass, call hearts, partner, play AS, play 9H, play KS, play QS]
    then: [points is 0, seat 1.points is 2]
