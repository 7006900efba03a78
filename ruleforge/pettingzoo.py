"""Any game as a PettingZoo environment."""
