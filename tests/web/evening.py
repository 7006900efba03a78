"""Several people at one table, who do anything at all through its protocol, and a referee.

They act only on what they are sent. The referee also reads what the server has committed.
"""

import json
import time
from collections import Counter
from contextlib import ExitStack

from ruleforge.match.record import Record
from ruleforge.match.transcript import Transcript
from tests.web.serving import PATIENCE, Client

NAMES = ["Ann", "Bob", "Cy", "Dee"]

_START = """\
ruleforge: 1
players: 2-4
deck: standard
zones:
  stock: {seen_by: nobody}
  pile: {seen_by: everyone}
  hand: {per: player, seen_by: owner}
vars:
  points: {per: player, start: 0}
score: highest points
"""
# In each, a hand's last card is a move that leaves no choice.
GAMES = [
    _START + """\
name: Turns, in rounds
phases:
  dealing: move deck to stock; shuffle stock; deal 2 from stock to each hand
  first: take one turn each
  second: take one turn each
  scoring: add 1 to dealer.points
actions:
  play:
    during: [first, second]
    pick: card from hand
    do: move card to pile; add card.rank to points
end:
  enough: end of scoring if dealer.points > 20 -> (players with highest points) win
""",
    _START + """\
name: Sealed, with a race
setup:
  deal: shuffle stock; deal 2 from stock to each hand
phases:
  choosing: players choose together
  calling: race players to call
actions:
  play: {during: choosing, pick: card from hand, do: move card to pile; add card.rank to points}
  call: {do: add 3 to points; end race}
end:
  enough: end of calling if players.hand is empty -> (players with highest points) win
""",
]  # fmt: skip


class Evening:
    """`done` counts the things of each kind that have really happened."""

    def __init__(self, start, servers, dice):
        """`servers` grows by the `Tables` of each server that is started."""
        self._start, self._servers, self.dice = start, servers, dice
        self._server, self.done = ExitStack(), Counter()
        self.site = self._server.enter_context(start())
        party = self.site.table(*NAMES[:3], text=dice.choice(GAMES), players=4, reactions="untimed")
        self.code, self.path = party.code, party.path
        self.tokens = dict(zip(NAMES, party.tokens, strict=False))
        party.command("host", token=party.tokens[0], key=party.host)
        self.clients = {}
        self.wins, self._counted = Counter(), set()
        self._game, self._moves, self._makers = 0, [], []
        self._owners = {}  # whose each seat's cards are, in this game
        self._bots, self._running, self._agreed = set(), set(), set()
        self._mover = None
        for name in NAMES[:3]:
            self._connect(name)
        self.check()

    def close(self):
        for name in list(self.clients):
            self._disconnect(name)
        self._server.close()

    # The protocol.

    def _connect(self, name):
        if name in self.tokens and name not in self.clients:
            hello = {"token": self.tokens[name], "holds": True}
            self.clients[name] = Client(self.site.socket(self.code), hello)
            assert self.clients[name].table["you"]["name"] == name

    def _disconnect(self, name):
        if name in self.clients:
            self.clients.pop(name).socket.close()

    def _ask(self, name, path, /, **body):
        status, reply = self.site.ask(
            f"{self.path}/{path}", {"token": self.tokens.get(name), **body}
        )
        assert status < 500, reply
        return reply if status == 200 else None

    def _say(self, name, **message):
        """Gives whether it was taken."""
        client, taken = self.clients[name], True
        client.send(**message)
        reply = client.reply(type="ping")
        while reply["type"] != "pong":
            assert reply.get("code") != "server-fault", message
            taken &= reply["type"] != "refused"
            reply = client.receive()
        return taken

    def _settle(self):
        """Waits until only a person can move the game on, and everybody has heard of it."""
        table, end = self._servers[-1]._tables[self.code], time.monotonic() + PATIENCE
        while True:
            gone = len(table.outboxes) == len(self.clients)
            self.room = self.site.get(self.path)
            if gone and (table._due is None or not self.clients):
                break
            assert time.monotonic() < end
        self.room = self.site.get(self.path)
        for client in self.clients.values():
            assert client.reply(type="ping") == {"type": "pong"}

    def _table(self, name):
        return self.clients[name].table

    def _some(self, test=lambda table: True):
        names = [name for name in self.clients if test(self._table(name))]
        return self.dice.choice(names) if names else None

    def _host(self):
        hosts = [name for name in self.clients if self._table(name)["you"]["host"]]
        assert len(hosts) == min(len(self.clients), 1), "Just one of those present is the host."
        return hosts[0] if hosts else None

    # What people do.

    def move(self, answer=None):
        if name := self._some(lambda table: table["moves"]):
            table = self._table(name)
            move = self.dice.choice(table["moves"])
            if table["scene"]["prompt"]["kind"] == "undo":
                move = answer or self.dice.choice(["yes", "yes", "yes", "no"])
                self._agreed |= {name} if move == "yes" else set()
            else:
                self._mover = table["seat"], move
            assert self._say(name, decision=table["decision"], move=move)
        elif name := self._some(lambda t: t["scene"] and t["seat"] in t["scene"]["awaited"]):
            self._say(name, type="go_on")
        return name

    def ask_why(self):
        if name := self._some(lambda table: table["moves"]):
            self._say(name, type="why", card=self._table(name)["moves"][0].split()[-1])

    def ask_to_undo(self):
        if (name := self._some()) and self._say(name, type="undo"):
            self._asker, self._agreed = self._table(name)["seat"], {name}

    def cancel_undo(self):
        if (name := self._some()) and self._say(name, type="cancel_undo"):
            assert self._table(name)["seat"] == self._asker

    def play_on(self):
        name = self._some(lambda table: len(table["moves"]) == 1) or self._some()
        if name and self._say(name, type="run_on", on=True):
            self._running.add(self._table(name)["seat"])

    def drop(self):
        self._disconnect(self._some())

    def rejoin(self):
        self._connect(self.dice.choice(NAMES))

    def restart(self):
        present = list(self.clients)
        self.close()
        self.site = self._server.enter_context(self._start())
        for name in present:
            self._connect(name)
        self.done["restart"] += 1

    def lose_a_browser(self):
        """They come back in another, and are let in by somebody present or by the host's key."""
        name = self.dice.choice(list(self.tokens))
        self._disconnect(name)
        self._settle()
        token = self._ask(None, "returns", name=name)["token"]
        with Client(self.site.socket(self.code), {"token": token}) as waiting:
            assert waiting.table["seat"] is None
            self._check_secrets(None, waiting.table)
        doorman = self.tokens[it] if (it := self._some()) else self.site.key
        number = waiting.table["you"]["request"]
        assert self._ask(None, f"returns/{number}", token=doorman, allow=True) == {}
        self.tokens[name] = token
        self._connect(name)
        self.done["let in"] += 1

    def change_own_seat(self):
        if name := self._some(lambda table: table["seat"] is not None):
            seat, to = (
                self._table(name)["seat"],
                self.dice.choice(["bot", "person", "person", "out"]),
            )
            assert self._ask(name, f"seats/{seat}", to=to) == {}
            self._bots |= {seat} if to != "person" else set()

    def relieve_somebody(self):
        """The host gives the seat of somebody who is away to a bot, or opens it."""
        away = [n for n, seat in enumerate(self.room["seats"]) if not seat["present"]]
        if (host := self._host()) and away:
            seat, to = self.dice.choice(away), self.dice.choice(["bot", "open"])
            assert self._ask(host, f"seats/{seat}", to=to) == {}
            if to == "bot":
                self._bots.add(seat)
            elif self.room["seats"][seat]["person"]:
                del self.tokens[self.room["seats"][seat]["name"]]

    def take_a_seat(self):
        name = self.dice.choice(NAMES)
        known = any(person["name"] == name for person in self.room["people"])
        reply = self._ask(name, "seats", **{} if name in self.tokens else {"name": name})
        if reply:
            seat, self.tokens[name] = reply["seat"], reply["token"]
            was = self.room["seats"][seat]
            # A hand passes to another only from a bot, or to a newcomer for whom it was opened.
            if was["open"] and (not known or self._owners.get(seat) is None):
                self._owners[seat] = name
            self._connect(name)

    def move_seats(self):
        order = list(range(len(self.room["seats"])))
        self.dice.shuffle(order)
        self._ask(self._host(), "settings", order=order)

    def change_game(self):
        choice = {"text": self.dice.choice(GAMES), "players": self.dice.randint(2, 4)}
        self.done["change"] += self._ask(self._host(), "settings", **choice) is not None

    def start_game(self):
        self._ask(self._host(), "start")

    def finish_a_game(self):
        """Whoever is present gets play going again, with nothing but their own tokens."""
        if not self.clients:
            self._connect(self.dice.choice(list(self.tokens)))
            self.check()
        table = self._table(self._host())
        if table["result"] or not table["scene"]:
            assert self._ask(self._host(), "start") == {}
            self.check()
        for _ in range(200):
            if self._table(host := self._host())["result"]:
                return
            if not self.move(answer="no"):
                seats = enumerate(self.room["seats"])
                away = [n for n, seat in seats if not (seat["present"] or seat["bot"])]
                assert away, "The game waits for nobody, and yet stands still."
                assert self._ask(host, f"seats/{away[0]}", to="bot") == {}
                self._bots.add(away[0])
            self.check()
        raise AssertionError("The game does not end.")

    # The referee.

    def check(self):
        self._settle()
        setup, stored = self._servers[-1]._services.store.read(self.code)
        self._transcript = None
        if (seed := stored.company.seed) is not None:
            record = Record(setup.rules, seed, stored.company.lineup("casual"), moves=stored.moves)
            self._transcript = Transcript(setup.edition, record)
            if self._game != self.room["game"]:
                self._new_game()
            self._check_consent(stored.moves)
            self._count_result()
        for name in self.clients:
            self._check_secrets(name, self._table(name))
        assert Counter({it["name"]: it["wins"] for it in self.room["people"]}) == self.wins, "tally"
        self._host()
        self._mover = None

    def _new_game(self):
        seats = list(enumerate(self.room["seats"]))
        assert not any(seat["bot"] and seat["present"] for _, seat in seats if self._game)
        self._game, self._moves, self._makers = self.room["game"], [], []
        self._owners = {n: seat["name"] for n, seat in seats if seat["person"]}
        self._bots, self._running = {n for n, seat in seats if seat["bot"]}, set()

    def _check_consent(self, moves):
        same = 0
        while same < min(len(moves), len(self._moves)) and moves[same] == self._moves[same]:
            same += 1
        if undone := self._makers[same:]:
            assert self._agreed and self._moves[same].seat == self._asker, "undone unasked"
            assert set(undone) <= {None, *self._agreed}, "undone without consent"
            self.done["undo"] += 1
            self.done["undo of another's move"] += len(set(undone) - {None}) > 1
        del self._makers[same:]
        for seat, move, _ in moves[same:]:
            if seat not in self._bots and (seat, move) != self._mover:
                assert seat in self._running, "made without consent"
                self.done["played on"] += 1
            self._makers.append(None if seat in self._bots else self._owners[seat])
        self._moves = list(moves)
        self._bots &= {n for n, seat in enumerate(self.room["seats"]) if seat["bot"]}
        for client in self.clients.values():
            if not client.table["running_on"]:
                self._running.discard(client.table["seat"])

    def _count_result(self):
        """The winners are those whom the end of the game names to anybody who watches."""
        if self._transcript.over and self._game not in self._counted:
            with Client(self.site.socket(self.code), {"watch": True}) as screen:
                table = screen.until(lambda table: table["result"])
            self._counted.add(self._game)
            players = table["scene"]["players"]
            self.wins.update(players[seat]["name"] for seat in table["result"]["winners"])
            self.done["result"] += 1
            self._settle()

    def _check_secrets(self, name, table):
        if self._transcript is None or table["scene"] is None:
            return
        viewer = table["scene"]["viewer"]
        assert viewer is None or self._owners.get(viewer) == name, "another's seat"
        program, piles = self._transcript.program, self._transcript.table.piles
        # In a pause, the table on show is older than the one that has been committed.
        sent = "" if table["scene"]["pause"] else json.dumps([table["scene"], table["moves"]])
        for zone, pile in zip(program.zones, piles, strict=True):
            if zone.name == "hand" and zone.owner != viewer:
                cards = (program.cards[card].text for card in pile)
                assert not any(f'{card}"' in sent for card in cards), "another's hand"
