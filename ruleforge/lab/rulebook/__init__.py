"""The rulebook: a game's rules in plain sentences, made from the rules themselves."""

from ruleforge.game import Edition
from ruleforge.lang.writer import merged_yaml


def rulebook_text(edition: Edition) -> str:
    return merged_yaml(edition)
