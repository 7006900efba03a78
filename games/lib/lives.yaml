ruleforge: 1
name: Lives
about: Each player has a few lives, and is out of the game on running out of them.

# The game has an option or a definition called `starting_lives`.

vars:
  lives: {per: player, start: starting_lives}

routines:
  out_of_lives(fallen): set fallen.lives to 0; fallen are out
