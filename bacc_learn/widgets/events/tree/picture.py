"""A probability tree, and the multiplication rule along its paths."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from textwrap import wrap
from typing import NamedTuple

from bacc_learn.pictures.kit import motion, palette, svg
from bacc_learn.probability.core.estimate import margin_text
from bacc_learn.widgets.events.tree.model import Branches, Path, steps_along
from bacc_learn.widgets.events.words import brief, count_text, equals, outcome_label

WIDEST = 900
_FORK, _LEAST_FORK, _LETTER, _BOX = 44, 12, 7.5, 27  # sizes in the drawing's units
_TURN_ROUND = ({"scale": "-1 1", "opacity": 0.3}, {"scale": "1 1", "opacity": 1})


class TreePicture(NamedTuple):
    """A drawing, with the top of its first leaf's row and each row's height, as shares of it."""

    svg: str
    top: float
    height: float


def suits_fractions(tree: Branches) -> bool:
    """Are the branches easier to read as fractions, like 23/311, than as decimals?"""
    denominators = [chance.denominator for chance in tree.branch.values()]
    return max(denominators) < 1000 and any(1000 % d for d in denominators)


def _written(chance: Fraction, fractions: bool, figures: int = 4) -> str:
    return str(Fraction(chance)) if fractions else brief(chance, figures)


def tree_picture(
    tree: Branches,
    picked: Sequence[Path],
    fractions: bool,
    out_of: int | None,
    width: int = WIDEST,
    *,
    backward: bool = False,
    boxes: bool = True,
) -> TreePicture:
    """The tree from left to right. Picked paths are drawn thick, and ticked in their `boxes`.

    Where it is narrow, a branch's probability stands over its outcome, and a count under its
    path's probability. When it turns round, each whole path's figures travel to their new row.
    """
    texts = {path: _written(chance, fractions, 3) for path, chance in tree.branch.items()}
    totals = {path: _written(tree.chance(path), fractions) for path in tree.paths}
    counts = {path: count_text(tree.chance(path) * (out_of or 0)) for path in tree.paths}
    nodes = [12 + _longest(map(outcome_label, stage.statements)) for stage in tree.stages]
    fork, run = float(_FORK), 12 + _longest(["0.00000", *texts.values()])
    last = _BOX + 8 + _longest(["Whole path", *totals.values()])
    beside = 24 + _longest([f"Of {out_of:,}"]) if out_of else 0
    if narrow := 8 + sum(nodes) + len(nodes) * (fork + run) + last + beside > width:
        nodes = [max(node, _longest(["0.000", *texts.values()]) - 4) for node in nodes]
        totals = {path: _written(tree.chance(path), fractions, 3) for path in tree.paths}
        run, beside = 0, 0
        last = _BOX + 6 + _longest(["Whole", *totals.values(), f"of {out_of or 0:,}"])
        fork = max(min((width - 8 - sum(nodes) - last) / len(nodes), 90), _LEAST_FORK)
    headings = [
        wrap(stage.name, max(int((fork + run + node) / 7.8), 7))
        for stage, node in zip(tree.stages, nodes, strict=True)
    ]
    whole = ["Whole", "path", *([f"of {out_of:,}"] if out_of else [])] if narrow else ["Whole path"]
    head = 10 + 15 * max(map(len, [*headings, whole]))
    row = 44 if narrow else 38 if len(tree.paths) <= 12 else 28
    heights: dict[Path, list[float]] = {}
    for place, path in enumerate(tree.paths):
        for step in steps_along(path):
            heights.setdefault(step, []).append(head + row * (place + 0.6))
    y = {path: (ys[0] + ys[-1]) / 2 for path, ys in heights.items()}
    lit = {step for path in picked for step in steps_along(path)}

    x, body = 8.0, svg.circle(8, y[()], 4)
    for depth, (lines, node) in enumerate(zip(headings, nodes, strict=True), 1):
        body += _heading(x + (fork + run + node) / 2, lines)
        for path in (path for path in texts if len(path) == depth):
            body += _branch(
                f"M{x:g} {y[path[:-1]]:g}L{x + fork:g} {y[path]:g}h{run:g}", path in lit
            )
            body += _node(x + fork + run, y[path], node, outcome_label(path[-1]), path in lit)
            at = x + fork + (run or node) / 2, y[path] - (19 if narrow else 11)
            body += svg.text(
                *at, texts[path], font_size=13, font_weight=700 if path in lit else None
            )
        x += fork + run + node
    body = motion.enter(body, backward, _TURN_ROUND, seconds=0.7, easing="ease-in-out")

    body += _heading(x + _BOX, whole, "start")
    body += _heading(x + last + beside - 4, [f"Of {out_of:,}"], "end") if beside else ""
    for path in tree.paths:
        weight, up = 700 if path in picked else None, 8 if narrow and out_of else 0
        leaf = svg.text(
            x + _BOX, y[path] - up, totals[path], "start", font_weight=weight, font_size=13
        )
        if beside:
            leaf += svg.text(x + last + beside - 4, y[path], counts[path], "end", font_size=13)
        elif out_of:
            leaf += svg.text(x + _BOX, y[path] + up, counts[path], "start", font_size=13)
        if boxes:
            leaf += svg.rect(x + 6, y[path] - 8, 16, 16, "none", stroke="currentColor", rx=3)
            leaf += svg.text(x + 14, y[path], "✓", font_weight=700) if path in picked else ""
        body += motion.glide(leaf, path[::-1] if backward else path, seconds=0.7)
    title = "A tree of " + ", then ".join(stage.name for stage in tree.stages)
    spoken = "; ".join(path_sentence(tree, path, fractions) for path in tree.paths)
    height = head + row * len(tree.paths)
    drawing = svg.document(round(x + last + beside), height, body, title, spoken)
    return TreePicture(drawing, head / height, row / height)


def _longest(texts: Iterable[str]) -> float:
    return _LETTER * max(map(len, texts))


def _heading(x: float, lines: Sequence[str], anchor: str = "middle") -> str:
    return "".join(
        svg.text(x, 10 + 15 * place, line, anchor, font_weight=600, font_size=12)
        for place, line in enumerate(lines)
    )


def _branch(route: str, lit: bool) -> str:
    look = {"stroke_width": 3.5} if lit else {"stroke_width": 1.2, "opacity": 0.55}
    return svg.path(route, fill="none", stroke="currentColor", stroke_linejoin="round", **look)


def _node(x: float, y: float, width: float, label: str, lit: bool) -> str:
    fill = palette.GOLD if lit else palette.FAINT
    box = svg.rect(x, y - 11, width, 22, fill, rx=11, stroke=palette.MUTED)
    return box + svg.text(x + width / 2, y, label, fill=palette.INK, font_size=13)


def path_sentence(tree: Branches, path: Path, fractions: bool) -> str:
    return f"{', then '.join(tree.statements(path))}: {_product(tree, path, fractions)}"


def _product(tree: Branches, path: Path, fractions: bool) -> str:
    branches = [tree.branch[step] for step in steps_along(path)[1:]]
    factors = [_written(branch, fractions) for branch in branches]
    result = equals(tree.chance(path), fractions)
    if not fractions and any(equals(branch, False).startswith("≈") for branch in branches):
        result = result.replace("=", "≈")
    return f"{' × '.join(factors)} {result}"


def working(tree: Branches, picked: Sequence[Path], fractions: bool) -> list[str]:
    """For one path, the multiplication rule in full. For several, each product and their sum."""
    if not picked:
        return ["Tick a path to multiply along it. Tick several to add them up."]
    if len(picked) == 1:
        said = tree.statements(picked[0])
        later = [f"P({said[n]} | {' and '.join(said[:n])})" for n in range(1, len(said))]
        factors = " × ".join([f"P({said[0]})", *later])
        product = _product(tree, picked[0], fractions)
        return [f"P({' and '.join(said)})", f"= {factors}", f"= {product}"]
    terms = " + ".join(_written(tree.chance(path), fractions) for path in picked)
    total = equals(tree.chance(*picked), fractions)
    return [*(path_sentence(tree, path, fractions) for path in picked), f"In all: {terms} {total}"]


def branch_errors(tree: Branches, path: Path) -> str:
    """The steps of a sample's path. Each is a share of the outcomes that reached its fork."""
    shares = (tree.measures.share(tree.reach[s], tree.reach[s[:-1]]) for s in steps_along(path)[1:])
    return ", then ".join(map(margin_text, shares))
