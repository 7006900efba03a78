ruleforge: 1
name: Climbing
about: Each play must beat the last, until nobody will and the pile is cleared.

# The game makes `pile_cleared` happen to whoever leads afresh.

events:
  pile_cleared: {say: wins the lead, also: [clears the pile, wins the pile, everyone passes]}
