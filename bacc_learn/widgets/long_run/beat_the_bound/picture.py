"""Bars built of blocks, with their tail shaded and measured against its bound."""

from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import isqrt

from bacc_learn.kit.words import with_minus
from bacc_learn.pictures.charts import ORANGE, PURPLE
from bacc_learn.pictures.kit import motion, palette, svg
from bacc_learn.probability.core.exact_number import number_text
from bacc_learn.widgets.long_run.beat_the_bound.model import BoundedTail

# The bars share the whole width equally, so that a widget can lay a button over each.
WIDEST, _HEIGHT = 460, 262
_TOP, _FLOOR = 42, 210  # of the tallest bar that fits
_SCALE_STEP = 24  # blocks: the scale changes seldom, so that a move is seen as a move


def signed(number: float | Fraction) -> str:
    """To two places, or more if two would put it on a bar that it just misses."""
    places = 2 if round(float(number), 2) % 1 else 5
    rounded = Decimal(float(number)).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return with_minus(f"{float(rounded):zg}")


def _exact_root(square: Fraction) -> str:
    root = Fraction(isqrt(square.numerator), isqrt(square.denominator))
    if root**2 == square:
        return str(root)
    return f"√{square}" if square.denominator == 1 else f"√({square})"


def tail_words(tail: BoundedTail) -> str:
    k = number_text(tail.k)
    return f"at least {k} times the mean" if tail.is_markov else f"at least {k} SDs from the mean"


def blocks_svg(blocks: Mapping[int, int], tail: BoundedTail, width: int = WIDEST) -> str:
    """`blocks` has a count for each of a run of whole values."""
    pitch, lowest = width / len(blocks), min(blocks)
    scale = -(-max(blocks.values()) // _SCALE_STEP) * _SCALE_STEP

    def x_of(value: float) -> float:
        return (value - lowest + 0.5) * pitch

    low, high = tail.edges
    body = "" if low is None else _zone(x_of(low), 0, width)
    body += "" if high is None else _zone(x_of(high), width, width)
    for value, count in blocks.items():
        colour = ORANGE if value in tail.values else PURPLE
        stack = _stack(x_of(value), 0.7 * pitch, count, (_FLOOR - _TOP) / scale, colour)
        body += motion.glide(stack, value - lowest)
        body += svg.text(x_of(value), _FLOOR + 14, signed(value), font_weight=600)
    middle = x_of(float(tail.distribution.mean()))
    body += svg.rect(0, _FLOOR, width, 1, "currentColor")
    mean = svg.path(f"M{middle:.1f} {_FLOOR + 24}l7 11h-14z")
    mean += svg.text(min(max(middle, 19), width - 19), _FLOOR + 43, "mean", font_size=13)
    body += motion.glide(mean, "mean")
    counts = ", ".join(f"{count} on {signed(value)}" for value, count in blocks.items() if count)
    return svg.document(width, _HEIGHT, body, "Blocks on each value", counts)


def _zone(edge: float, side: float, width: int) -> str:
    """Shading from a tail's edge out to one side of the picture."""
    if not 0 < edge < width:  # the tail begins out of sight, so point to it
        words, anchor = ("tail →", "end") if side else ("← tail", "start")
        return svg.text(side, 12, words, anchor, font_size=12)
    across = abs(side - edge)
    body = svg.rect(min(edge, side), 0, across, _FLOOR, ORANGE, opacity=0.14)
    body += svg.line([(edge, 0), (edge, _FLOOR)], ORANGE, 2)
    body += svg.text((edge + side) / 2, 12, "tail", font_size=12) if across > 24 else ""
    return motion.glide(body, ("tail", side))


def _stack(x: float, width: float, count: int, rise: float, colour: str) -> str:
    """One wide dashed line, with a dash for each block, under its count."""
    top = _FLOOR - count * rise
    stack = svg.line([(x, _FLOOR), (x, top)], colour, width, f"{0.86 * rise:.4f} {0.14 * rise:.4f}")
    # The outline keeps the count readable where a tail's edge runs through it.
    outline = f"stroke:var(--bl-page,{palette.PAPER});stroke-width:4;paint-order:stroke"
    return stack + svg.text(x, top - 10, count or "", font_size=13, style=outline)


def gauge_svg(tail: BoundedTail) -> str:
    """The tail's probability as a bar that runs towards a wall at the bound."""
    width, wall = 280, 200
    length = min(width, wall * float(tail.chance / tail.bound))
    body = (
        svg.rect(0, 22, width, 20, "currentColor", opacity=0.1, rx=3)
        + motion.glide(svg.rect(0, 22, length, 20, ORANGE, rx=3), "tail")
        + svg.rect(wall, 18, 3, 28, "currentColor")
        + svg.text(0, 9, f"tail {tail.chance:.1%}" if tail.exists else "no tail", "start")
        + svg.text(wall, 9, f"bound {tail.bound:.1%}", font_weight=600)
    )
    said = f"{tail.chance:.1%} against {tail.bound:.1%}"
    return svg.document(width, 48, body, "The tail and its bound", said)


def measures_table(tail: BoundedTail) -> str:
    mean, variance = Fraction(tail.distribution.mean()), Fraction(tail.distribution.var())
    chance = [Fraction(tail.chance), f"{tail.chance:.1%}"] if tail.exists else ["none", ""]
    spread = ["SD", _exact_root(variance), signed(tail.distribution.sd())]
    rows: list[Sequence[object]] = [
        ["Mean", with_minus(str(mean)), signed(mean)],
        *([] if tail.is_markov else [spread]),
        ["Tail", *chance],
        ["Bound", Fraction(tail.bound), f"{tail.bound:.1%}"],
    ]
    return svg.table(["", "exactly", "rounded"], rows)


def where_the_tail_is(tail: BoundedTail) -> str:
    low, high = tail.edges
    if high is None:
        return f"The tail is every value that is {tail_words(tail)}."
    below = "" if low is None else f"{signed(low)} or less, and "
    return f"The tail is every value that is {tail_words(tail)}: {below}{signed(high)} or more."
