"""Slap the Deck: its figure, and what its house rules mean together."""

from tests.games.figures import assert_meets, uses
from tests.games.scenes import assert_examples, in_every_order
from tests.support import THOROUGH, shipped


def test_races():
    # The figure has everyone slap. Bots that sometimes wait leave each as likely to be slowest.
    games = 200_000 if THOROUGH else 20_000
    assert_meets(uses(shipped("slap_the_deck"), 4, games, "triggers.slap"), 16.4, 0.35)


def test_a_tie_for_slowest_is_drawn_by_lot():
    game, first_lost = shipped("slap_the_deck"), []
    for seed in range(200):
        state = game.start(players=3, seed=seed, stacked=["JH"])
        state.apply(0, "play JH")
        state.apply(1, "slap", ms=400)
        state.apply(2, "slap", ms=400)
        first_lost.append("JH" in state.zones()["hand[1]"])
    assert_meets(first_lost, 0.5)


@in_every_order("false_slap", "slap_pairs")
def test_a_slap_on_a_pair_is_not_false(house_rules):
    assert_examples(
        "slap_the_deck",
        house_rules,
        """
        the slowest takes the pile, not the fastest, and there is one race:
          players: 3
          given: {hand: 3H 4C, seat 1.hand: 3S 9D, seat 2.hand: 7D}
          moves: [play 3H, others wait, play 3S, seat 0 slap at 500, seat 2 slap at 300]
          then: [count of seat 0.hand is 3, count of seat 2.hand is 1, waiting is seat 2]
        """,
    )
