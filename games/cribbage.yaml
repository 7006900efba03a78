ruleforge: 1
name: Cribbage
about: The six-card game for two. The points are counted for you, so there is no muggins.
players: 2
use: [melds, pairs, rounds]

rulebook:
  aim:
    peg, score: Be the first to {target} points. You win the moment that you reach them.
  deal:
    dealing, discarding, discard: >
      Deal {starting_hand_size} cards each. Both players put two of them, face down, in the dealer's
      crib.
    cutting, his_heels: >
      Turn up the top card of the stock as the starter. If it is a Jack, the dealer scores 2.
  turn:
    pegging, play, within_31, pips: >
      The dealer's opponent starts. Take turns to play a card, adding it to a count that may not
      pass 31. Court cards count 10, and an Ace 1. You must play if you can; if not, you pass.
    fifteen: Score 2 for making the count 15.
    pair: Score 2, 6 or 12 for the second, third or fourth card of one rank in a row.
    run: Score 1 a card when the last three or more make a run, in any order. The Ace is low.
    last_card: >
      When nobody can play, the last to play scores 1, or 2 for exactly 31. The count starts again
      from 0.
  scoring:
    showing: >
      When all the cards are played, each hand is scored with the starter. The dealer's comes
      second, and then the dealer scores the crib. The deal then changes.
    hand_points, crib_points: >
      Score 2 for each way to make 15, 2 for each pair, and 1 a card for each longest run of three
      or more. The Jack of the starter's suit scores 1.
    flush, crib_flush: >
      Four cards of one suit in your hand score 4, or 5 if the starter matches. The crib scores only
      for all five.

options:
  target: {default: 121, min: 1, max: 500, about: The points needed to win.}

deck: standard

zones:
  hand: {per: player, seen_by: owner}
  crib: {seen_by: nobody}
  starter: {seen_by: everyone}
  pile: {seen_by: everyone}
  used_cards: {seen_by: everyone}

vars:
  points: {per: player, start: 0}
  played: {per: player, type: cards, reset: dealing}
  count: 0

events:
  points_pegged: {with: {amount: number}, say: pegs points, also: [pegs, scores points]}
  fifteen_made: {say: makes the count 15, also: [makes fifteen]}
  run_made: {with: {cards: cards}, say: makes a run, also: [gets a run]}
  count_ended: {say: plays the last card of a count, also: [gets a go]}

define:
  starting_hand_size: 6
  fits(card): count + pips(card) <= 31
  alike: highest number over (2 to count of pile) where same_rank(top number of pile)
  run: highest number over (3 to count of pile) where in_sequence(top number of pile)

  fifteens(cards): 2 * count of groups of 2 to 5 from cards where total(group) is 15
  pairs(cards): 2 * count of groups of 2 from cards where same_rank(group)
  runs_of(size, cards): count of groups of size from cards where in_sequence(group)
  runs(cards): >
    if runs_of(5, cards) > 0 then 5
    else if runs_of(4, cards) > 0 then 4 * runs_of(4, cards) else 3 * runs_of(3, cards)
  combinations(cards): fifteens(cards) + pairs(cards) + runs(cards)
  nobs(cards): count of cards with Jack with starter.top.suit
  crib_flush(cards): if same_suit(cards plus starter) then 5 else 0
  flush(cards): if same_suit(cards plus starter) then 5 else if same_suit(cards) then 4 else 0
  hand_points(cards): combinations(cards plus starter) + nobs(cards) + flush(cards)
  crib_points: combinations(crib plus starter) + nobs(crib) + crib_flush(crib)

routines:
  peg(scorer, amount): |
    add amount to scorer.points
    say "{scorer} pegs {amount}, and has {scorer.points}."
    points_pegged(amount) happens to scorer if amount > 0
    scorer wins if scorer.points >= target

phases:
  dealing: |
    move deck to stock; shuffle stock
    deal starting_hand_size from stock to each hand
  discarding: players choose together
  cutting: move 1 from stock to starter
  pegging: {do: take turns until everyone.hand is empty, no_move: pass}
  showing: |
    for each player in players
      let cards be played plus starter
      say "{player} counts {played} with {starter.top}:"
      say "fifteen {fifteens(cards)}," if fifteens(cards) > 0
      say "a pair {fifteens(cards) + 2}," if pairs(cards) is 2
      say "pairs {fifteens(cards) + pairs(cards)}," if pairs(cards) > 2
      say "runs {combinations(cards)}," if runs(cards) > 0
      say "a flush {combinations(cards) + flush(played)}," if flush(played) > 0
      say "his nobs {hand_points(played)}," if nobs(played) > 0
      peg(player, hand_points(played))
    turn crib face up
    say "{dealer} counts the crib:"
    say "fifteen {fifteens(crib plus starter)}," if fifteens(crib plus starter) > 0
    say "a pair {fifteens(crib plus starter) + 2}," if pairs(crib plus starter) is 2
    say "pairs {fifteens(crib plus starter) + pairs(crib plus starter)}," if pairs(crib plus starter) > 2
    say "runs {combinations(crib plus starter)}," if runs(crib plus starter) > 0
    say "a flush {combinations(crib plus starter) + crib_flush(crib)}," if crib_flush(crib) > 0
    say "his nobs {crib_points}," if nobs(crib) > 0
    peg(dealer, crib_points)
    deal_scored happens to players
    for each player in players where points >= target  # by a bonus for the deal
      peg(player, 0)
    set dealer to left of dealer

actions:
  discard:
    during: discarding
    pick: 2 cards from hand
    do: move cards to crib
  play:
    during: pegging
    pick: card from hand
    must:
      within_31: fits(card)
    says: "{player} plays {card}, for {count + pips(card)}."
    do: move card to pile; add card to played; add pips(card) to count

triggers:
  his_heels: end of cutting if starter has Jack -> say "Two for his heels!"; peg(dealer, 2)
  fifteen: play if count is 15 -> say "Fifteen!"; fifteen_made happens; peg(player, 2)
  pair: |
    play if alike > 0 ->
      say "That is {alike} of a kind."
      pair_made(top alike of pile) happens; peg(player, alike * (alike - 1))
  run: |
    play if run > 0 ->
      say "That is a run of {run}."
      run_made(top run of pile) happens; peg(player, run)
  last_card: |
    play if not any everyone.hand where fits(card) ->
      say "That is the last card of this count."
      count_ended happens; peg(player, if count is 31 then 2 else 1)
      move pile to used_cards; set count to 0

score: highest points

table:
  piles:
    pile: row
    used_cards: hidden
    stock: count
  show:
    Count: {value: count, if: any pile}
    Cards played: {per: player, value: played, if: everyone.hand is empty}
  moves:
    discard: Discard two cards to {dealer}'s crib.
  refusals:
    within_31: The count is {count}, and it may not pass 31.

habits:
  keep_points_in_hand: prefer discard with highest combinations(hand except cards except card)
  make_15_or_31: prefer play if count + pips(card) is 15 or 31
  make_a_pair: prefer play if card is pile.top.rank
  leave_no_easy_ten: avoid play if count + pips(card) is 5 or 21
  play_high: prefer play with highest pips(card)

invariants:
  the_count_is_the_pile: count is total(pile) and count < 31

examples:
  fifteens, pairs and runs score in the play:
    given: {hand: 7H 8H 2C 2D KS KH, seat 1.hand: 8S 6C AD AC QS QH, stock: 3S}
    moves: [discard KS, discard KH, discard QS, discard QH, play 7H, play 8S, play 8H, play 6C]
    then: [seat 1.points is 2, seat 0.points is 2, count is 29]
  a run may come in any order:
    given: {hand: 4H 3H 9C 9D KS KH, seat 1.hand: 2S 5C 8D 8C QS QH, stock: 3S}
    moves: [discard KS, discard KH, discard QS, discard QH, play 4H, play 2S, play 3H, play 5C]
    then: [seat 0.points is 3, seat 1.points is 4]
  whoever cannot play passes, 31 scores 2, and the count starts again:
    given: {hand: 10H 9H 3C 4D KS KH, seat 1.hand: JS AC AD 7C QS QH, stock: 3S}
    moves: [discard KS, discard KH, discard QS, discard QH, play 10H, play JS, play 9H,
            refuse play 7C by within_31, play AC, seat 1 play AD]
    then: [seat 1.points is 4, count is 0, current is seat 0]
  the last card short of 31 scores 1:
    given: {hand: 10H 9H 3C 4D KS KH, seat 1.hand: KD 5C 6D 7C QS QH, stock: 3S}
    moves: [discard KS, discard KH, discard QS, discard QH, play 10H, play KD, play 9H]
    then: [points is 1, count is 0, current is seat 1]
  a jack turned up scores 2 for the dealer, and can win the game:
    given: {hand: 2H 3H KS KH, seat 1.hand: 2S 3S QS QH, stock: JC, seat 1.points: 119}
    moves: [discard KS, discard KH, discard QS, discard QH]
    then: winners has seat 1
  the best hand scores 29:
    given: {hand: 5H 5C 5D JS, starter: 5S}
    then: hand_points(hand) is 29
  four cards of a suit score in the hand, but not in the crib:
    given: {hand: 2H 4H 6H 8H, crib: 2C 4C 6C 8C, starter: KS}
    then: [hand_points(hand) is 4, crib_points is 0]
  the dealer counts last, and so may be too late:
    given: {hand: 5H 5C 5D JS 2C 3C, seat 1.hand: KH KC KD KS 2D 3D, stock: 5S,
            points: 95, seat 1.points: 110}
    moves: [discard 2C, discard 3C, discard 2D, discard 3D,
            play JS, play KH, play 5H, play 5C, play KC, play 5D, play KD, play KS]
    then: [winners has seat 0, seat 1.points < 121]
