"""Importing what only an optional extra installs."""

from importlib import import_module
from typing import Any


class MissingExtra(ImportError):
    """Says how to install it."""


def require(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError as error:
        raise MissingExtra(
            f"This needs RuleForge's `{extra}` extra. Install it with `pip install {module}`, or "
            f'with `pip install ".[{extra}]"` in the folder of RuleForge.'
        ) from error
