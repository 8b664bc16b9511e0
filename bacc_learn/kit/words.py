"""Numbers and lists as they are written in a sentence."""

from collections.abc import Sequence
from typing import SupportsFloat


def listed(words: Sequence[str], joiner: str = "or") -> str:
    """Join words as "a, b or c"."""
    return f" {joiner} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def counted(number: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "coup"), counted(2000, "toss"), counted(2, "match")
    ('1 coup', '2,000 tosses', '2 matches')
    """
    return f"{number:,} {noun if number == 1 else plural(noun)}"


def with_minus(text: str) -> str:
    """A written number with a true minus sign in place of the keyboard's hyphen.

    >>> with_minus(f"{-0.5:.0%}")
    '−50%'
    """
    return text.replace("-", "−")


def signed_percent(share: SupportsFloat, places: int = 4) -> str:
    """A share as a percentage, with its sign.

    >>> signed_percent(-0.010558), signed_percent(0.25, 1), signed_percent(0)
    ('−1.0558%', '+25.0%', '0.0000%')
    """
    return with_minus(format(float(share), f"{'+' if share else ''}.{places}%"))
