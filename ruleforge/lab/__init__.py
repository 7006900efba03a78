"""Learning about a game: its examples, playtests, simulations, comparisons and rulebook."""
