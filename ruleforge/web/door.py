"""Who may do what at a table: the host's role, taking seats, and being let back in."""

from dataclasses import dataclass

from ruleforge.web.company import Company
from ruleforge.web.keys import key_of
from ruleforge.web.people import Keys, Person, checked_name
from ruleforge.web.refusals import Denied


def wrong_token() -> Denied:
    return Denied(403, "bad-token", "That token does not allow this.")


@dataclass(frozen=True)
class Door:
    """`present` are the keys of those who are connected. `master_key` is that of the host's key.

    A method that raises Denied has changed nothing.
    """

    company: Company
    present: Keys
    master_key: str

    def knows(self, key: str) -> bool:
        people = self.company.people
        return self.opens_all(key) or bool(people.holder(key) or people.knocker(key))

    def opens_all(self, key: str | None) -> bool:
        """Whether it is the host's token or key, which have the host's powers at all times."""
        return key in (self.company.host_key, self.master_key)

    def seat_of(self, key: str | None) -> int | None:
        return self.company.seat_of(self.company.people.holder(key))

    @property
    def host(self) -> Person | None:
        """Who has the role just now. While the host is away, it is whoever came first."""
        people = self.company.people
        own = people.named(people.host)
        if own and own.is_among(self.present) or any(map(self.opens_all, self.present)):
            return own
        return people.first_here(self.present) or own

    def is_host(self, key: str | None) -> bool:
        people = self.company.people
        hosts = self.host, people.named(people.host)
        return self.opens_all(key) or any(it and it.is_among([key]) for it in hosts)

    def check_host(self, token: str) -> None:
        if not self.is_host(key_of(token)):
            raise wrong_token()

    def make_host(self, token: str, host_token: str) -> None:
        person = self.company.people.holder(key_of(token))
        if person is None or not self.opens_all(key_of(host_token)):
            raise wrong_token()
        self.company.people.host = person.name

    def admit(self, token: str, name: str | None) -> tuple[int, str]:
        """Seats the holder of the token, or else somebody of that name."""
        if name is not None:
            return self.company.admit(checked_name(name))
        if person := self.company.people.holder(key_of(token)):
            return self.company.seat(person), token
        raise wrong_token()

    def knock(self, token: str, name: str) -> str:
        """For somebody who is back in a new browser. Gives their new token, which waits to be let
        in, unless they have the host's token or key, or their seat was opened for them."""
        company = self.company
        person = company.people.named(checked_name(name))
        if person is None or person.bot:
            raise Denied(404, "no-person", "Nobody of that name has played at this table.")
        seat = company.seat_of(person)
        if self.opens_all(key_of(token)) or seat is not None and company.chairs[seat].open:
            token = person.new_token()
            company.welcome_back(person)
            return token
        return company.people.knock(person)

    def may_let_in(self, key: str | None, person: Person) -> bool:
        """Anybody at the table may, but a person who is here answers for themselves."""
        if self.opens_all(key) or person.is_among([key]):
            return True
        return self.company.people.holder(key) is not None and not person.is_among(self.present)

    def let_in(self, token: str, number: int, allow: bool) -> None:
        for person in self.company.people.everybody:
            if person.knock and person.knock[0] == number:
                if not self.may_let_in(key_of(token), person):
                    raise wrong_token()
                if allow:
                    person.key = person.knock[1]
                    self.company.welcome_back(person)
                person.knock = None
                return
        raise Denied(404, "no-request", "Nobody is waiting with that number.")

    def hand_over(self, token: str, seat: int, to: str) -> None:
        """People may give their own seats to a bot, take them back, and sit out."""
        company, key = self.company, key_of(token)
        if to == "open" or self.seat_of(key) != seat:
            self.check_host(token)
        if seat >= len(company.chairs):
            raise Denied(404, "no-seat", "This table has no such seat.")
        sitter = company.people.named(company.chairs[seat].person)
        still_here = company.in_play and sitter and sitter.is_among(self.present)
        if to == "open" and still_here and not self.opens_all(key):
            raise Denied(409, "still-here", "That seat's player is here, and the cards are theirs.")
        company.hand_over(seat, to)
