"""What every node of parsed rule text can do. `nodes.py` lists the kinds."""

from collections.abc import Callable, Iterator
from dataclasses import FrozenInstanceError, dataclass, fields, replace
from functools import cached_property
from string import Formatter
from typing import Any, ClassVar, Self, dataclass_transform

from ruleforge.spec.problems import Place


@dataclass_transform(frozen_default=True)
class _Frozen:
    """Each subclass is a frozen dataclass. Methods are shared: making them slows start-up."""

    field_names: ClassVar[tuple[str, ...]] = ()  # all but the first, `place`

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # `dataclass` is slow to make one up
        made: Any = dataclass(init=False, eq=False, repr=False)(cls)
        cls.field_names = tuple(field.name for field in fields(made))[1:]

    def __init__(self, place: Place, *values: Any, **named: Any) -> None:
        given = zip(self.field_names[: len(values)], values, strict=True)
        vars(self).update(given, place=place, **named)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")


class Node(_Frozen):
    """A phrase. Each subclass has its fields in the order written.

    `form` is how it is written out. What follows a colon in its braces are the words that go
    before an optional part, stand for a true flag, or come between the items of a tuple.
    """

    place: Place
    form: ClassVar[str] = ""

    @property
    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self.field_names)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node) or type(other) is not type(self):
            return False
        return (other.place, other._values) == (self.place, self._values)

    def __hash__(self) -> int:
        return hash((type(self), self.place))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {str(self)!r}>"

    def __str__(self) -> str:
        """Rule text that parses to the same meaning."""
        text = ""
        for fixed, name, words, _ in Formatter().parse(self.form):
            value = getattr(self, name) if name else None
            text += fixed
            if isinstance(value, tuple):
                text += (words or "").join(map(str, value))
            elif value is True:
                text += words or ""
            elif value:
                text += f"{words}{value}"
        return text

    @cached_property
    def children(self) -> tuple["Node", ...]:
        """For going through a whole tree. To get at one part, use its field."""
        found: list[Node] = []
        for name in self.field_names:
            if isinstance(value := getattr(self, name), Node):
                found.append(value)
            elif isinstance(value, tuple):
                found += value
        return tuple(found)

    def walk(self) -> Iterator["Node"]:
        """This phrase and all within it, in the order written."""
        pending: list[Node] = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node.children))

    def map(self, change: Callable[["Node"], "Node"]) -> Self:
        """A copy with each child changed, into a node that can stand in its place."""

        def changed(value: object) -> Any:
            if isinstance(value, tuple):
                return tuple(map(changed, value))
            return change(value) if isinstance(value, Node) else value

        return replace(self, **{name: changed(getattr(self, name)) for name in self.field_names})
