"""Reads a file into text, lists and tables that remember where they were written."""

from pathlib import Path

import yaml

from ruleforge.spec.nodes import Items, Table, Text, Yaml
from ruleforge.spec.problems import Place, Problem, refuse


def read_source(path: Path) -> str:
    return path.read_text("utf-8-sig")


def read_yaml(text: str, file: str) -> tuple[Table, list[Problem]]:
    def build(node: yaml.Node) -> Yaml:
        place = Place(file, node.start_mark.line + 1, node.start_mark.column + 1)
        if isinstance(node, yaml.ScalarNode):
            return Text(node.value, place)
        if isinstance(node, yaml.SequenceNode):
            return Items(tuple(map(build, node.value)), place)
        keys = {key.value: built for key, _ in node.value if isinstance(built := build(key), Text)}
        return Table({key.value: build(value) for key, value in node.value}, keys, place)

    try:
        root = build(yaml.compose(text, yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise refuse(Place(file, 1, 1), "bad-layout", str(error)) from None
    if not isinstance(root, Table):
        raise refuse(root.place, "not-a-game", "A game file is made of `key: value` lines.")
    return root, []
