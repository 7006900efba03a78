"""The features of an observation: for each group, its names and its values on both engines."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, islice

from ruleforge.learning.environments.native_history import ARGUMENTS, KIND, MOVER, SEERS
from ruleforge.learning.environments.rows import NativeRow, Places, Row, ratio, squashed
from ruleforge.machine import ops
from ruleforge.machine.moves import UNSEEN, Move, is_none
from ruleforge.machine.ops import LARGEST, NO_NUMBER, Type, Var, items, members
from ruleforge.machine.program import Ask, Program
from ruleforge.machine.table import MOVED, SHUFFLED, TOLD, LogEntry
from ruleforge.machine.walk import walk
from ruleforge.native import sets
from ruleforge.native.analysis import ZoneAnalysis
from ruleforge.native.words import load, select, word

_FEW = 8  # flags that are quicker to write than to loop over


class Group(ABC):
    """Takes its places as it is made. To add a feature, add a group to the list in `Features`."""

    @abstractmethod
    def fill(self, row: Row) -> None:
        """Writes the values for an interpreter's game."""

    @abstractmethod
    def emit(self, row: NativeRow) -> None:
        """Adds the instructions that write the same values for a native game."""

    def emit_at(self, row: NativeRow, ask: Ask) -> None:  # noqa: B027
        """Adds those that run only at decisions of this kind and phase, with this pick."""


class Seats(Group):
    def __init__(self, places: Places) -> None:
        self.seat, self.waiting, self.current, self.dealer, self.out = (
            places.each(range(places.program.players), name)
            for name in ("seat", "waiting", "current", "dealer", "out")
        )
        self.leftwards = places.one("direction", "left")

    def fill(self, row: Row) -> None:
        run, at, program = row.run, row.at, row.run.code.program
        at[self.seat[row.seat]] = 1
        for seat in run.legal:
            at[self.waiting[seat]] = 1
        for places, var in (self.current, program.current), (self.dealer, program.dealer):
            if (seat := run.read(var)[0]) >= 0:
                at[places[seat]] = 1
        for seat in members(run.read(program.playing)[0] ^ run.table.seating.everyone):
            at[self.out[seat]] = 1
        at[self.leftwards] = run.read(program.direction)[0] > 0

    def emit(self, row: NativeRow) -> None:
        program, cell = row.program, row.layout.cell
        row.put(row.seat + self.seat[0])
        for seat in range(program.players):
            row.put_flag(self.waiting[seat], load(row.layout.waiting) >> seat & 1)
            row.put_flag(self.current[seat], load(cell(program.current)).eq(seat))
            row.put_flag(self.dealer[seat], load(cell(program.dealer)).eq(seat))
            row.put_flag(self.out[seat], ~load(cell(program.playing)) >> seat & 1)
        row.put_flag(self.leftwards, load(cell(program.direction)) > 0)


class Decision(Group):
    def __init__(self, places: Places, compact: bool) -> None:
        asks = places.program.asks
        self.kinds = {kind: places.one("decision", kind) for kind in ("turn", "together", "race")}
        self.phases = {ask.phase: places.one("phase", ask.phase) for ask in asks}
        picks = not compact or any(ask.picked for ask in asks)
        self.picked = places.each_card("picked") if picks else ()

    def fill(self, row: Row) -> None:
        if row.run.legal:
            ask = row.run.decision.ask
            row.at[self.kinds[ask.kind]] = row.at[self.phases[ask.phase]] = 1
            if ask.picked:
                row.put_shares(self.picked, members(row.run.read(ask.picked)[row.seat]))

    def emit(self, row: NativeRow) -> None:
        """All of these depend on the decision."""

    def emit_at(self, row: NativeRow, ask: Ask) -> None:
        row.put(self.kinds[ask.kind])
        row.put(self.phases[ask.phase])
        if ask.picked:
            picked = sets.read(row.layout.cell(ask.picked, row.seat), row.layout.card_words)
            row.put_shares(self.picked, picked)


class Zones(Group):
    def __init__(self, places: Places, compact: bool) -> None:
        zones = places.program.zones
        ordered = _zones_whose_order_matters(places.program) if compact else range(len(zones))
        self.zones = [
            (
                places.one("count", zone.label),
                places.each_card("holds", zone.label),
                places.each_card("height", zone.label) if number in ordered else (),
            )
            for number, zone in enumerate(zones)
        ]

    def fill(self, row: Row) -> None:
        table, at, eyes, knows = row.run.table, row.at, row.eyes, row.run.table.knows
        for (count, holds, height), pile in zip(self.zones, table.piles, strict=True):
            at[count] = len(pile) / len(knows)
            if known := [card for card in pile if knows[card] & eyes]:
                row.put_shares(holds, known)
                # Of identical cards the highest is written last, and so counts.
                for below, card in enumerate(pile if height else ()):
                    if knows[card] & eyes and table.seers(card) & eyes:
                        at[height[card]] = 1 / (len(pile) - below)

    def emit(self, row: NativeRow) -> None:
        f, piles, deck = row.f, row.piles, len(row.program.cards)
        counts, holds, heights = zip(*self.zones, strict=True)
        for number, count in enumerate(counts):
            row.put(count, ratio(piles.height(piles.anywhere(word(number))), deck))
        starts = [places[0] for places in holds]
        offsets = [place - starts[0] for place in holds[0]]
        if row.has_twins:
            with f.scope(), sets.each(f, known := row.known(sets.constant(2**deck - 1))) as card:
                where = f.keep(piles.zone_of(card))
                share = row.share(card, sets.inter(known, piles.cards(where)))
                row.put(row.lookup(starts, where) + row.lookup(offsets, card), share)
        else:
            # Which cards a seat knows is hard to predict, so each is written without a branch.
            for card in map(word, range(deck)):
                row.put_flag(row.lookup(starts, piles.zone_of(card)) + card, row.knows(card))
        if ordered := sum(1 << number for number, places in enumerate(heights) if places):
            starts = [places[0] if places else 0 for places in heights]
            with sets.each(f, sets.constant(ordered)) as zone:
                pile, start = piles.anywhere(zone), f.keep(row.lookup(starts, zone))
                height = f.keep(piles.height(pile))
                with f.counting(0, height) as below:
                    card = f.keep(piles.read(pile, below))
                    with f.when(row.knows(card)), f.when(row.sees(card)):
                        row.put(start + row.lookup(offsets, card), ratio(1, height - below))


def _zones_whose_order_matters(program: Program) -> set[int]:
    """Those where a seat may see a card whose place, or being face up, can matter."""
    analysis = ZoneAnalysis(program)
    found = {zone for zone in analysis.needed().ordered if program.zones[zone].top_seers}
    for op in walk(program.blocks):
        if isinstance(op, ops.Put | ops.PutAll) and op.face_up:
            found |= analysis.zones(op.zone)
        elif isinstance(op, ops.Show) and op.face_up:
            found |= analysis.origins(op.cards)
    return found


class Variables(Group):
    """`cells` has a variable's number, an index, its seers and its places, for each that is seen.

    `on_cards` has a variable's number and the first place of each card. Identical cards share
    theirs: the numbers on those in sight add up, and other values all show.
    """

    def __init__(self, places: Places) -> None:
        self.cells: list[tuple[int, int, int, Sequence[int]]] = []
        self.on_cards: list[tuple[int, list[int]]] = []
        for number, variable in enumerate(places.program.variables):
            cells = [
                (number, index, seers, _cell_places(places, label, variable.var.type))
                for index, label in enumerate(variable.labels)
                if (seers := variable.seers[index])
            ]
            if not variable.on_cards:
                self.cells += cells
            elif cells:
                self.on_cards.append((number, [own[0] for *_, own in cells]))

    def fill(self, row: Row) -> None:
        table, at, code = row.run.table, row.at, row.run.code
        for number, index, seers, places in self.cells:
            if not seers & row.eyes:
                continue
            var = code.program.variables[number].var
            kind, value = var.type, table.cells[code.layout.cells[var] + index]
            if kind.kind == "number" and not kind.many:
                if value != NO_NUMBER:
                    at[places[0]], at[places[1]] = squashed(value), 1
            elif kind.kind == "flag":
                at[places[0]] = value > 0
            elif kind.kind == "card":
                cards = items(value, kind.many)
                known = [card for card in cards if table.knows[card] & row.eyes]
                row.put_shares(places, known)
                at[places[-1]] = (len(cards) - len(known)) / len(table.knows)
            else:
                for item in items(value, kind.many):
                    at[places[item]] = 1
        for number, starts in self.on_cards:
            self._fill_on_cards(row, code.program.variables[number].var, starts)

    def emit(self, row: NativeRow) -> None:
        for number, index, seers, places in self.cells:
            with row.f.scope(), row.f.block() as hidden:
                if seers != row.piles.seating.everyone:
                    row.f.jump(hidden, ~word(seers) >> row.seat & 1)
                self._emit_cell(row, row.program.variables[number].var, index, places)
        for number, starts in self.on_cards:
            with row.f.scope():
                self._emit_on_cards(row, row.program.variables[number].var, starts)

    def _emit_cell(self, row: NativeRow, var: Var, index: int, places: Sequence[int]) -> None:
        f, kind, address = row.f, var.type, row.layout.cell(var, index)
        if kind.kind == "number" and not kind.many:
            row.put_number(f.keep(load(address)), *places)
        elif kind.kind == "flag":
            row.put_flag(places[0], load(address) > 0)
        elif kind.kind == "card":
            words = row.layout.card_words
            cards = sets.read(address, words) if kind.many else sets.only(f, load(address), words)
            known = row.known(cards)
            row.put_shares(places[:-1], known)
            unknown = sets.count(cards) - sets.count(known)
            row.put(places[-1], ratio(unknown, len(row.program.cards)))
        elif kind.many and len(places) <= _FEW:
            for bit, place in enumerate(places):
                row.put_flag(place, load(address) >> bit & 1)
        elif kind.many:
            with sets.each(f, sets.read(address, row.layout.words_of(var))) as item:
                row.put(row.lookup(places, item))
        else:
            item = f.keep(load(address))
            row.put_flag(row.lookup(places, select(item >= 0, item, 0)), item >= 0)

    def _fill_on_cards(self, row: Row, var: Var, starts: Sequence[int]) -> None:
        table, at, totals = row.run.table, row.at, Counter[int]()
        for card, value in enumerate(row.run.read(var)):
            start = starts[card]
            if not table.seers(card) & row.eyes or is_none(var.type, value):
                continue
            if var.type.kind == "number":
                totals[start] += value
                at[start], at[start + 1] = squashed(max(-LARGEST, min(totals[start], LARGEST))), 1
            elif var.type.kind != "flag":
                at[start + value] = 1
            elif value:
                at[start] = 1

    def _emit_on_cards(self, row: NativeRow, var: Var, starts: Sequence[int]) -> None:
        f, cards = row.f, row.program.cards
        alike = (twins | 1 << n for n, twins in enumerate(row.piles.seating.twins))
        with sets.each(f, sets.constant(sum({1 << card.face for card in cards}))) as face:
            start, total = f.keep(row.lookup(starts, face)), f.local(NO_NUMBER)
            twins = row.target.set_in(f, (*alike, 0), face)
            with sets.each(f, twins) as card, f.when(row.sees(card)):
                value = f.keep(load(row.layout.cell(var, card)))
                if var.type.kind == "number":
                    with f.when(value.ne(NO_NUMBER)):
                        f.set(total, select(total.eq(NO_NUMBER), 0, total) + value)
                else:
                    with f.when(value > 0 if var.type.kind == "flag" else value >= 0):
                        row.put(start if var.type.kind == "flag" else start + value)
            if var.type.kind == "number":
                with f.when(total.ne(NO_NUMBER)):
                    f.set(total, select(total > LARGEST, LARGEST, total))
                    bounded = f.keep(select(total < -LARGEST, -LARGEST, total))
                    row.put_number(bounded, start, start + 1)


def _cell_places(places: Places, label: str, kind: Type) -> Sequence[int]:
    """A number's are for its size and for its not being `none`. A flag has one. Anything else has
    one for each value, and cards a last one for those that the seat does not know."""
    program = places.program
    if kind.kind == "number" and not kind.many:
        return places.one("number", label), places.one("var", label)
    if kind.kind == "flag":
        return (places.one("var", label),)
    if kind.kind == "card":
        return *places.each_card("var", label), places.one("var", label, UNSEEN)
    if kind.kind == "zone":
        return places.each((zone.label for zone in program.zones), "var", label)
    if kind.kind == "word":
        return places.each(program.words[kind.words], "var", label)
    sizes = {"player": program.players, "team": program.teams}
    return places.each(range(sizes.get(kind.kind, program.width)), "var", label)


class History(Group):
    """From `start`, each past move takes `size` places: first one for each seat. For each kind of
    move that is ever reported, `names` has the offset of its name, and `arguments` that of each
    argument."""

    def __init__(
        self, places: Places, moves: Sequence[Mapping[int, Move]], length: int | None
    ) -> None:
        program, offsets = places.program, Places(places.program)
        tells = (op for op in walk(program.blocks) if isinstance(op, ops.Tell))
        reported = sorted({tell.move for tell in tells if tell.move is not None})
        offsets.each(range(program.players), "mover")
        self.names = {kind: offsets.one("move", program.moves[kind].name) for kind in reported}
        self.arguments = {
            kind: {
                n: offsets.one("argument", m.argument) for n, m in moves[kind].items() if m.argument
            }
            for kind in reported
            if not program.moves[kind].amounts
        }
        self.start, self.size = len(places.given), len(offsets.given)
        self.length = max(4, min(16, 256 // self.size)) if length is None else length
        for age in range(1, self.length + 1):
            for name, text in offsets.given:
                places.one(name, str(age), text)

    def fill(self, row: Row) -> None:
        log, at, kinds = row.run.table.log, row.at, row.run.code.program.moves
        for age, (n, move) in enumerate(islice(_latest_moves(log), self.length)):
            tell, (mover, *values) = log[n][1:3]
            start, kind = self.start + age * self.size, kinds[move]
            at[start + mover] = at[start + self.names[move]] = 1
            if kind.argument is None or kind.amounts or (kind.secret and mover != row.seat):
                continue
            arguments = items(values[0], tell.values[1][0].many)
            if mover == row.seat or kind.argument.kind != "card" or _saw(row, arguments, n):
                for argument in arguments:
                    at[start + self.arguments[move][argument]] = 1

    def emit(self, row: NativeRow) -> None:
        f, ring, kinds = row.f, row.piles.ring, row.program.moves
        if not self.length or not self.names:
            return
        names = [self.names.get(kind, 0) for kind in range(len(kinds))]
        # One table has the offsets for the arguments of every kind of move.
        sizes = [kind.values.bit_length() for kind in kinds]
        arguments = [
            self.arguments.get(kind, {}).get(value, 0)
            for kind, size in enumerate(sizes)
            for value in range(size)
        ]
        count = f.keep(load(ring.count))
        with f.counting(0, f.keep(select(count < ring.length, count, ring.length))) as age:
            entry = f.keep(ring.entry(count - age - 1))
            start = f.keep(age * self.size + self.start)
            kind = f.keep(load(entry + KIND, 2))
            row.put(start + load(entry + MOVER, 2))
            row.put(start + row.lookup(names, kind))
            if ring.words:
                with f.when(load(entry + SEERS, 4) >> row.seat & 1):
                    first = f.keep(row.lookup([0, *accumulate(sizes)], kind))
                    with sets.each(f, sets.read(entry + ARGUMENTS, ring.words)) as argument:
                        row.put(start + row.lookup(arguments, first + argument))


def _saw(row: Row, cards: Sequence[int], told: int) -> bool:
    """Whether the seat saw all of a move's cards as it was made, or as they next moved."""
    log = row.run.table.log
    seers = dict(log[told][3])
    if all(seers[card] & row.eyes for card in cards):
        return True
    unmoved = set(cards)
    for n in range(told + 1, len(log)):
        entry = log[n]
        if not unmoved or entry[0] == SHUFFLED or _move_in(entry) is not None:
            break
        if entry[0] == MOVED and entry[1] in unmoved:
            if not entry[4] & row.eyes:
                return False
            unmoved.remove(entry[1])
    return not unmoved


def _move_in(entry: LogEntry) -> int | None:
    """The kind of move that an entry reports, if it reports one."""
    return entry[1].move if entry[0] == TOLD else None


def _latest_moves(log: Sequence[LogEntry]) -> Iterator[tuple[int, int]]:
    for n in reversed(range(len(log))):
        if (move := _move_in(log[n])) is not None:
            yield n, move
