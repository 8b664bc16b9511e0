"""Each estimator's estimates, piled up around the value that they aim at."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil
from statistics import fmean

from bacc_learn.pictures import charts
from bacc_learn.pictures.kit import svg
from bacc_learn.pictures.kit.plane import Edges, Plane

WIDEST = 630
_ROW, _PILE, _DOT = 124, 84, 6  # sizes in the drawing's units
_COLOURS = charts.PURPLE, charts.TEAL, charts.GREEN


def shots_svg(
    shots: Mapping[str, Sequence[float]], target: float, reach: charts.Ends, words: str, width: int
) -> str:
    """A row for each estimator, on one axis and with one scale for the piles."""
    floor, margin = _ROW * len(shots), (reach[1] - reach[0]) / 20 or 1
    across = reach[0] - margin, reach[1] + margin
    plane, body = charts.axes(Edges(0, width, 0, floor + 41), across, (0, 1), ("estimate", ""))
    piles = {name: _piles(plane, row) for name, row in shots.items()}
    step = min(_DOT, _PILE / max(max(pile.values(), default=1) for pile in piles.values()))
    for place, (name, row) in enumerate(shots.items()):
        base = _ROW * (place + 1) - 16
        body += svg.text(0, base - _PILE - 12, name, "start", font_weight=600)
        body += _row(plane, row, piles[name], base, step, _COLOURS[place])
        body += charts.strokes(f"M{plane.x(target):.1f} {base}v-{_PILE}", "currentColor", 1.5)
    key = [
        (charts.strokes("M12 2v16", "currentColor", 1.5), f"target, {target:.4g}"),
        (_pointer(12, 5), "mean estimate"),
        (_ring(12, 10), "latest"),
    ]
    return charts.document(width, floor + 41, body, key, words)


def _piles(plane: Plane, shots: Sequence[float]) -> dict[float, int]:
    """Shots within about a dot's width make one pile, which stands at their mean.

    Where estimates come in even steps, all piles take equally many, or they would zigzag.
    """
    xs = sorted(round(plane.x(shot), 6) for shot in shots)
    gap = min((b - a for a, b in pairwise(xs) if b > a), default=_DOT)
    groups = defaultdict(list)
    for x in xs:
        groups[x if gap >= _DOT else round((x - xs[0]) / gap) // ceil(_DOT / gap)].append(x)
    return {round(fmean(group), 1): len(group) for group in groups.values()}


def _row(
    plane: Plane,
    shots: Sequence[float],
    pile: dict[float, int],
    base: int,
    step: float,
    colour: str,
) -> str:
    """Dots while there is room for them, and then bars."""
    left, right = plane.box.left, plane.box.right
    body = svg.rect(left, base, right - left, 1, "currentColor", opacity=0.25)
    if not shots:
        return body
    if step == _DOT:
        dots = ((x, base - _DOT * (k + 0.5)) for x, count in pile.items() for k in range(count))
        body += "".join(svg.circle(x, y, _DOT / 2, colour) for x, y in dots)
    else:
        bars = "".join(f"M{x} {base}v-{max(step * count, 1):.1f}" for x, count in pile.items())
        body += charts.strokes(bars, colour, _DOT - 1)
    latest = min(pile, key=lambda x: abs(x - plane.x(shots[-1])))
    body += _ring(latest, base - step * (pile[latest] - 0.5))
    return body + _pointer(plane.x(fmean(shots)), base + 2)


def _pointer(x: float, y: float) -> str:
    return svg.path(f"M{x:.1f} {y}l6 10h-12Z", fill=charts.ORANGE)


def _ring(x: float, y: float) -> str:
    return svg.circle(x, y, 5, "none", stroke=charts.RED, stroke_width=2)
