"""What the native engine's samples keep, and what they draw afresh."""

from collections import Counter

import pytest

from ruleforge.machine import rng
from ruleforge.machine.secrecy.notes import notes_of
from ruleforge.machine.state import run_of
from ruleforge.machine.views import view
from ruleforge.native import image
from ruleforge.native.sandbox import Sandbox
from ruleforge.native.search.sampling import Sampler
from ruleforge.native.target import Target
from tests.lang.bench import bench, doing
from tests.properties.checks import swapped
from tests.support import GAMES, bot_move, shipped, sweep


class Samples:
    """Draws native samples, and reads them back into the interpreter."""

    def __init__(self, state):
        target = Target(run_of(state).code.program)
        sampler = Sampler(target, target.analysis.everything())
        self.noting = sampler.noting
        target.module.export(sampler.forget)
        target.module.export(sampler.deal)
        self.sandbox, self.layout = Sandbox(target), target.layout

    def draw(self, state, seat, seed):
        drawn, layout, sandbox = state.clone(), self.layout, self.sandbox
        sandbox.memory[: layout.state_size] = image.of_run(layout, run_of(state))
        start, notes = self.noting.notes, self.noting.image(notes_of(run_of(state)))
        sandbox.memory[start : start + len(notes)] = notes
        sandbox.call("forget", seat)
        assert sandbox.call("deal", rng.mix(seed))
        table, ring = run_of(drawn).table, layout.ring * layout.card_size
        table.seed = sandbox.read(layout.seed) & rng.MASK
        table.piles = [
            self._numbers(layout.piles + zone * ring, len(pile), layout.card_size)
            for zone, pile in enumerate(table.piles)
        ]
        table.held = self._numbers(layout.held, len(table.held), 8 * layout.card_words)
        table.where = self._numbers(layout.where, len(table.where), layout.zone_size)
        table.cells = [
            value
            for var, start in layout.cells.items()
            for value in self._numbers(start, var.size, 8 * layout.words_of(var), not var.type.many)
        ]
        return drawn

    def _numbers(self, address, count, size, signed=False):
        memory, starts = self.sandbox.memory, range(address, address + count * size, size)
        return [int.from_bytes(memory[n : n + size], "little", signed=signed) for n in starts]


def drawn(state, seat, count):
    samples = Samples(state)
    return [samples.draw(state, seat, seed) for seed in range(count)]


def referee(state):
    return view(run_of(state), None)


@pytest.mark.parametrize("name", sweep(GAMES))
def test_a_sample_is_a_whole_game_that_looks_the_same(name):
    state = shipped(name).start(seed=3)
    samples = Samples(state)
    for n in range(60):
        if state.result:
            break
        seat = state.waiting[-1]
        sample = samples.draw(state, seat, n)
        table = run_of(sample).table
        assert sample.view(seat) == state.view(seat)
        assert table.held == [sum(1 << card for card in pile) for pile in table.piles]
        assert sorted(sum(table.piles, [])) == list(range(len(table.where)))
        assert all(card in table.piles[zone] for card, zone in enumerate(table.where))
        assert table.seed != run_of(state).table.seed
        state.apply(seat, bot_move(state, seat))


@pytest.mark.slow(keep=1)
@pytest.mark.parametrize("deck", ["standard", {"numbered": {"number": "1-52", "side": "1-6"}}])
def test_a_known_card_stays_in_its_hand_at_any_place_and_the_rest_fall_evenly(deck):
    state = doing("move 1 from stock to discard; move discard to hand", deck=deck).start(2, seed=1)
    state.apply(0, "act")
    (known,) = state.view(1).zones["hand[0]"].known
    unknown = len(run_of(state).table.where) - 5
    hands = [sample.zones()["hand[0]"] for sample in drawn(state, 1, 10 * unknown)]
    assert {hand.index(known) for hand in hands} == {0, 1, 2, 3, 4}
    found = Counter(card for hand in hands for card in hand if card != known)
    assert len(found) == unknown and all(15 < times < 70 for times in found.values())  # 40 each


def test_the_others_choose_again_and_the_seat_keeps_what_it_has_picked():
    both = {"during": "playing", "pick": "2 cards from hand", "do": "move cards to discard"}
    state = bench(phases={"playing": "players choose together"}, actions={"play": both}).start(3, 1)
    for seat in 0, 0, 1, 2:
        state.apply(seat, state.moves(seat)[0])
    (sample,) = drawn(state, 1, 1)
    picked = run_of(state).decision.ask.picked
    assert all(run_of(state).read(picked))
    assert run_of(sample).read(picked) == [0, run_of(state).read(picked)[1], 0]


def test_variables_follow_their_cards_whatever_those_really_are():
    rules = "set one to hand.top; set some to top 2 of hand; set rest to hand except hand.top"
    state = doing(rules, vars={"one": "card", "some": "cards", "rest": "cards"}).start(2, seed=1)
    state.apply(0, "act")
    samples = Samples(state)
    hand = next(pile for pile in run_of(state).table.piles if len(pile) == 4)
    for seed in range(6):
        seen = referee(samples.draw(state, 1, seed))
        one, some, rest = (seen.vars[name] for name in ("one", "some", "rest"))
        assert sorted([one, *rest]) == sorted(seen.zones["hand[0]"].cards)
        assert one in some and len(some) == 2 and len({*some} & {*rest}) == 1
        twin = swapped(state, hand[-1], hand[seed % 3])
        assert referee(samples.draw(twin, 1, seed)) == seen


def test_a_hidden_variable_is_guessed_and_the_seat_s_own_is_kept():
    offer = {"offer": {"per": "player", "type": "number", "seen_by": "owner"}}
    state = doing("pick offer from 41 to 43", vars=offer).start(2, seed=1)
    for seat, move in (0, "act"), (0, "offer 42"), (1, "act"), (1, "offer 41"):
        state.apply(seat, move)
    found = [referee(sample).vars for sample in drawn(state, 1, 30)]
    assert {(v["offer[0]"], v["offer[1]"]) for v in found} == {(41, 41), (42, 41), (43, 41)}
