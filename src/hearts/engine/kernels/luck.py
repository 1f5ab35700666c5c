"""Random numbers as a function of a counter, so that every back end draws the same ones."""

from hearts.engine.kernels.jit import inner


@inner
def mix(number: int) -> int:
    """32 bits that look unrelated to those of any other number."""
    number &= 0xFFFFFFFF
    for _ in range(3):
        number = (number ^ number >> 16) * 0x45D9F3B & 0xFFFFFFFF
    return number ^ number >> 16


@inner
def uniform(number: int) -> float:
    """Between 0 and 1, and never either."""
    return (mix(number) + 0.5) / 2**32
