ruleforge: 1
name: Penalty cards
about: >
  A player who owes cards may play only a card that answers the penalty, and so pass it on.
  Otherwise they draw all that is owed, and their turn is over.

# For house rules of Crazy Eights and games like it. Add to `owed`, and say what `answers`.

vars:
  owed: 0

define:
  answers(card): false

routines:
  pay_up: move owed from stock to hand; set owed to 0

actions:
  play:
    must:
      answer_the_penalty: owed is 0 or answers(card)
  draw:
    must:
      stuck: usual or owed > 0
      cards_left: usual or owed > 0
    do: |
      if owed > 0
        say "{player} takes the penalty of {owed} cards."
        pay_up
      else
        usual

habits:
  pass_the_penalty_on: avoid draw if owed > 0
