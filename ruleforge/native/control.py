"""Turning a graph of jumps into WebAssembly's nested blocks and loops.

Each cycle becomes a loop, and all else is in forward order, so that a jump is one instruction. Only
a loop that can be entered at several places needs a local that says where to go.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from ruleforge.native.wasm import Function
from ruleforge.native.words import Word


class ControlFlow:
    def __init__(self, f: Function, successors: Mapping[int, Sequence[int]]) -> None:
        self.f, self._successors = f, successors
        self._predecessors: dict[int, list[int]] = defaultdict(list)
        for node, targets in successors.items():
            for target in targets:
                self._predecessors[target].append(node)
        self._bound_for = f.local(0)
        self._labels: dict[int, str] = {}
        self._signposted: set[int] = set()

    def go(self, node: int, condition: Word | None = None) -> None:
        self.f.jump(self.label(node), condition)

    def label(self, node: int) -> str:
        """The label for a jump to the node, which must be the next jump to any."""
        if node in self._signposted:
            self.f.set(self._bound_for, node)
        return self._labels[node]

    def write(self, start: int, write_node: Callable[[int], None]) -> None:
        """Each node's code must end by jumping or leaving. Nothing may jump to `start`."""
        self._region(set(self._successors), start, [], write_node)

    def _region(
        self, nodes: set[int], head: int, side_doors: list[int], write_node: Callable[[int], None]
    ) -> None:
        f, parts = self.f, self._parts(nodes, head)
        doors = [self._doors(part) for part in parts]
        for entries in reversed(doors):
            self._labels.update(dict.fromkeys(entries, f.open()))
            self._signposted.update(entries if entries[1:] else ())
        if side_doors:
            with f.when(self._bound_for.ne(head)):
                for door in side_doors:
                    f.jump(self._labels[door], self._bound_for.eq(door))
        write_node(head)
        for part, (first, *others) in zip(parts, doors, strict=True):
            f.close()
            if part[1:] or first in self._successors[first]:
                with f.block("loop") as self._labels[first]:
                    self._region(set(part), first, others, write_node)
            else:
                write_node(first)

    def _doors(self, part: list[int]) -> list[int]:
        inside = set(part)
        return [node for node in part if not inside.issuperset(self._predecessors[node])]

    def _parts(self, nodes: set[int], head: int) -> list[list[int]]:
        """The strongly connected parts of the nodes other than `head`, in forward order."""
        order = _postorder(head, nodes - {head}, self._successors)[-2::-1]
        unplaced, parts = set(order), []
        for node in order:
            if node in unplaced:
                unplaced.remove(node)
                parts.append(_postorder(node, unplaced, self._predecessors)[::-1])
        return parts


def _postorder(start: int, unseen: set[int], edges: Mapping[int, Iterable[int]]) -> list[int]:
    """The nodes that can be reached through `unseen`, from which they are removed."""
    order, path = [], [(start, iter(edges[start]))]
    while path:
        node = next((node for node in path[-1][1] if node in unseen), None)
        if node is None:
            order.append(path.pop()[0])
        else:
            unseen.remove(node)
            path.append((node, iter(edges[node])))
    return order
