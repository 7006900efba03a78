"""The random generator of `machine.rng`, as instructions."""

from ruleforge.machine import rng
from ruleforge.native.wasm import Function
from ruleforge.native.words import Operand, Word, word


def mix(f: Function, value: Word) -> Word:
    x = f.local(value)
    f.set(x, (x ^ x >> 30) * rng.MIX_1)
    f.set(x, (x ^ x >> 27) * rng.MIX_2)
    f.set(x, x ^ x >> 31)
    return x


def further(f: Function, start: Word, n: Operand) -> Word:
    """`rng.word`. Applied to a seed and a key, and then to a serial number, it is `rng.stream`."""
    return mix(f, start + word(n) * rng.STEP)


def below(random: Word, bound: Operand) -> Word:
    return ((random >> 32) * bound >> 32).as_natural()
