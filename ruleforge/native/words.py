"""64-bit values, as WebAssembly text that Python's operators put together.

A word has no side effects, and is worked out wherever its text is used. So one that is used twice,
or after a store that could change it, must first be kept in a local.
"""

import operator
from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from ruleforge.machine import rng

Operand: TypeAlias = "Word | int"


class Word:
    """Comparisons are signed and give 0 or 1. `>>` fills with zeros. Shifts count modulo 64.

    `known` is its value, if that is fixed. `natural` promises that it is not negative.
    """

    __slots__ = ("text", "known", "natural", "_test", "_sum")

    def __init__(self, text: str, known: int | None = None, natural: bool = False) -> None:
        self.text = text
        self.known = known
        self.natural = natural
        self._test = ""
        self._sum: tuple[Word, int] | None = None

    def __bool__(self) -> bool:
        raise TypeError("A word has no value until the game is played.")

    @property
    def test(self) -> str:
        """The 32-bit condition that it is not 0."""
        return self._test or f"(i64.ne {self.text} (i64.const 0))"

    @property
    def terms(self) -> tuple["Word", int]:
        """A word and a constant that add up to it."""
        return (ZERO, self.known) if self.known is not None else self._sum or (self, 0)

    def __add__(self, other: Operand) -> "Word":
        (left, a), (right, b) = self.terms, word(other).terms
        varying = _binary("add", operator.add, left, right, neutral=0)
        total = _binary("add", operator.add, varying, a + b, neutral=0)
        if total is not varying:
            total._sum = varying, a + b
        return total

    def __sub__(self, other: Operand) -> "Word":
        known = word(other).known
        return _binary("sub", operator.sub, self, other) if known is None else self + -known

    def __neg__(self) -> "Word":
        return ZERO - self

    def __mul__(self, other: Operand) -> "Word":
        return _binary("mul", operator.mul, self, other, neutral=1, absorbing=0)

    def __and__(self, other: Operand) -> "Word":
        return _binary("and", operator.and_, self, other, neutral=-1, absorbing=0)

    def __or__(self, other: Operand) -> "Word":
        return _binary("or", operator.or_, self, other, neutral=0)

    def __xor__(self, other: Operand) -> "Word":
        return _binary("xor", operator.xor, self, other, neutral=0)

    def __invert__(self) -> "Word":
        return self ^ -1

    def __lshift__(self, by: Operand) -> "Word":
        return self._shifted("shl", operator.lshift, by)

    def __rshift__(self, by: Operand) -> "Word":
        return self._shifted("shr_u", lambda value, n: (value & rng.MASK) >> n, by)

    def shift_signed(self, by: Operand) -> "Word":
        return self._shifted("shr_s", operator.rshift, by)

    def _shifted(self, name: str, apply: Callable[[int, int], int], by: Operand) -> "Word":
        if self.known == 0 or word(by).known == 0:
            return self
        return _binary(name, lambda value, n: apply(value, n % 64), self, by)

    def eq(self, other: Operand) -> "Word":
        return _compare("eq", operator.eq, self, other)

    def ne(self, other: Operand) -> "Word":
        if self._test and word(other).known == 0:
            return self
        return _compare("ne", operator.ne, self, other)

    def __lt__(self, other: Operand) -> "Word":
        return _compare("lt_s", operator.lt, self, other)

    def __le__(self, other: Operand) -> "Word":
        return _compare("le_s", operator.le, self, other)

    def __gt__(self, other: Operand) -> "Word":
        return _compare("gt_s", operator.gt, self, other)

    def __ge__(self, other: Operand) -> "Word":
        if self.natural and word(other).known == 0:
            return ONE
        return _compare("ge_s", operator.ge, self, other)

    def above_unsigned(self, other: Operand) -> "Word":
        return _compare("gt_u", lambda a, b: a & rng.MASK > b & rng.MASK, self, other)

    def is_zero(self) -> "Word":
        return _flag(f"(i32.eqz {self._test})") if self._test else self.eq(0)

    def as_natural(self) -> "Word":
        return self if self.known is not None else Word(self.text, natural=True)

    def population(self) -> "Word":
        if self.known is not None:
            return word((self.known & rng.MASK).bit_count())
        return instruction("popcnt", self).as_natural()


def word(value: Operand) -> Word:
    return value if isinstance(value, Word) else _constant(value)


@lru_cache(4096)
def _constant(value: int) -> Word:
    signed = (value + 2**63 & rng.MASK) - 2**63
    return Word(f"(i64.const {signed})", signed, signed >= 0)


ZERO, ONE = word(0), word(1)


def instruction(name: str, *operands: Word) -> Word:
    return Word(f"(i64.{name} {' '.join(operand.text for operand in operands)})")


def _binary(
    name: str,
    apply: Callable[[int, int], int],
    left: Word,
    other: Operand,
    neutral: int | None = None,
    absorbing: int | None = None,
) -> Word:
    right = word(other)
    if left.known is not None and right.known is not None:
        return word(apply(left.known, right.known))
    for fixed, varying in (left, right), (right, left):
        if fixed.known is not None and fixed.known in (neutral, absorbing):
            return varying if fixed.known == neutral else fixed
    return Word(f"(i64.{name} {left.text} {right.text})")


def _flag(test: str) -> Word:
    made = Word(f"(i64.extend_i32_u {test})", natural=True)
    made._test = test
    return made


def _compare(name: str, apply: Callable[[int, int], bool], left: Word, other: Operand) -> Word:
    right = word(other)
    if left.known is not None and right.known is not None:
        return word(int(apply(left.known, right.known)))
    return _flag(f"(i64.{name} {left.text} {right.text})")


def select(condition: Word, then: Operand, otherwise: Operand) -> Word:
    """Works out both values and takes one, without a branch."""
    yes, no = word(then), word(otherwise)
    if condition.known is not None or yes.text == no.text:
        return yes if condition.known else no
    text = f"(select {yes.text} {no.text} {condition.test})"
    return Word(text, natural=yes.natural and no.natural)


def _place(address: Word) -> str:
    varying, fixed = address.terms
    fixed %= 2**32  # code that never runs may have any address
    if varying.known is not None:
        return f"(i32.const {fixed})"
    return f"(i32.add (i32.wrap_i64 {varying.text}) (i32.const {fixed}))"


def element(base: Operand, index: Operand, stride: int = 8) -> Word:
    """The address of an array's element."""
    varying, fixed = word(index).terms
    return varying * stride + fixed * stride + base


def load(address: Operand, size: int = 8, signed: bool = False) -> Word:
    narrow = "" if size == 8 else f"{size * 8}_{'s' if signed else 'u'}"
    return Word(f"(i64.load{narrow} {_place(word(address))})", natural=size < 8 and not signed)


def store_text(address: Operand, value: Operand, size: int) -> str:
    return f"(i64.store{'' if size == 8 else size * 8} {_place(word(address))} {word(value).text})"
