"""A shoe that grows from one deck to infinite, while its count of some cards becomes binomial."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from bacc_learn.kit.arguments import at_most
from bacc_learn.kit.words import counted
from bacc_learn.pictures.kit import motion, palette, prose, svg
from bacc_learn.pictures.kit.figures import Figure
from bacc_learn.pictures.kit.plane import Edges, Plane, legend
from bacc_learn.pictures.kit.tracing import traced
from bacc_learn.probability.core.distributions import Distribution, chances_of
from bacc_learn.probability.core.exact_number import Exact
from bacc_learn.probability.experiments.draws import draws
from bacc_learn.rules.cards import RANKS, SUITS, VALUES
from bacc_learn.rules.decks import DECK
from bacc_learn.widgets.kit import controls, menus
from bacc_learn.widgets.kit.panel import FigurePanel

IN_A_DECK = {
    "hearts": len(RANKS),
    "red cards": DECK // 2,
    "kings": len(SUITS),
    "cards worth 0": len(SUITS) * sum(VALUES[rank] == 0 for rank in RANKS),
}
_WIDEST, _LEFT, _TALL = 620, 54, 180
_KEPT_OUT = palette.mix(palette.ACCENT, palette.PAPER, 0.25)  # to show on a dark page too
_PUT_BACK = palette.mix(palette.SERIES[1], palette.GOLD, 0.2)
_UNSEEN = 1e-4  # a probability whose bar would not fill a pixel
_NAMES = ("Kept out: hypergeometric", "Put back: binomial")
_STOPS = (1, 2, 3, 4, 6, 8, 12, 24, 100, 1000)  # decks


@dataclass(frozen=True)
class ShoeSample:
    """`n` cards from so many `decks`, and a `kind` from `IN_A_DECK` to count among them."""

    kind: str
    n: int
    decks: float

    @property
    def size(self) -> float:
        return DECK * self.decks

    @property
    def correction(self) -> Exact:
        """What not putting the cards back multiplies the count's variance by."""
        if self.decks == math.inf:
            return Exact(1)
        return Exact(int(self.size) - self.n, int(self.size) - 1)

    @property
    def kept_out(self) -> Distribution:
        """The count when no card is put back: hypergeometric."""
        return _count(IN_A_DECK[self.kind], self.n, self.decks)

    @property
    def put_back(self) -> Distribution:
        """The count when each card is put back: binomial."""
        return _count(IN_A_DECK[self.kind], self.n, math.inf)


@lru_cache(maxsize=64)
def _count(in_a_deck: int, n: int, decks: float) -> Distribution:
    endless = decks == math.inf  # such a shoe never changes, as if each card were put back
    copies = 1 if endless else int(decks)
    shoe = {"hit": copies * in_a_deck, "miss": copies * (DECK - in_a_deck)}
    hand = draws(shoe, n, replace=endless)
    return hand.distribution(hand.number_of("hit"))


def sample_title(sample: ShoeSample) -> str:
    finite = sample.decks < math.inf
    shoe = counted(int(sample.decks), "deck") if finite else "an infinite shoe"
    return f"{sample.kind.capitalize()} among {counted(sample.n, 'card')} from {shoe}"


def sample_svg(sample: ShoeSample, width: int) -> str:
    """Pairs of bars, over a line for each that reaches one SD either side of the mean."""
    both = sample.kept_out, sample.put_back
    kept_out, put_back = (dict(zip(d, chances_of(d), strict=True)) for d in both)
    # The axes stay still while the shoe grows, unless one deck's peak would flatten all the rest.
    counts: list[int] = [count for count, chance in put_back.items() if chance > _UNSEEN]
    one_deck = max(chances_of(replace(sample, decks=1).kept_out))
    peak = max(put_back.values())
    highest = max(*kept_out.values(), peak, min(one_deck, 2.1 * peak))
    step = 0.05 if highest <= 0.3 else 0.1 if highest <= 0.5 else 0.2
    marks = math.ceil(round(highest / step, 9))
    across = counts[0] - 0.5, counts[-1] + 0.5
    signs = svg.rect(4, 3, 14, 14, _KEPT_OUT), _hollow(4, 3, 14, 14)
    body, above = legend(zip(signs, _NAMES, strict=True), width)
    bottom = above + 12 + _TALL
    plane = Plane(Edges(_LEFT, width - 10, above + 12, bottom), across, (0, marks * step))
    gap = plane.x(1) - plane.x(0)
    title, wide = sample_title(sample), min(0.42 * gap, 40)
    body += plane.name_up("probability", font_size=13)
    for mark in range(marks + 1):
        body += plane.level(mark * step, f"{mark * step:.2f}", 0.15 if mark else 0.6)
    bars = ""
    for count in counts:
        top = plane.y(kept_out.get(count, 0))
        bars += svg.rect(plane.x(count) - wide, top, wide, bottom - top, _KEPT_OUT)
        top = plane.y(put_back[count])
        bars += _hollow(plane.x(count), top, wide, bottom - top)
    middle, every = round(both[1].mean()), math.ceil(24 / gap)
    body += plane.ticks({count: count for count in counts if (count - middle) % every == 0})
    bars += _spread(both[0], plane, bottom + 34, _KEPT_OUT, None)
    bars += _spread(both[1], plane, bottom + 52, _PUT_BACK, "5 3")
    body += motion.glide(bars, "bars", seconds=0.25)
    body += svg.text(0, bottom + 13, "count", "start", font_size=12)
    body += svg.text(0, bottom + 35, "mean", "start", font_size=12)
    body += svg.text(0, bottom + 51, "± SD", "start", font_size=12)
    spoken = f"The SD is {both[0].sd():.3f} if they are kept out, {both[1].sd():.3f} if put back."
    return svg.document(width, bottom + 62, body, title, spoken)


def sample_table(sample: ShoeSample) -> str:
    rows = [
        [name, f"{d.mean():.3f}", f"{d.var():.3f}", f"{d.sd():.3f}"]
        for name, d in (("Kept out", sample.kept_out), ("Put back", sample.put_back))
    ]
    ratios = ["Kept out ÷ put back", "1.000", f"{sample.correction:.3f}"]
    ratios.append(f"{math.sqrt(sample.correction):.3f}")
    table = svg.table(["", "Mean", "Variance", "SD"], [*rows, ratios])
    return svg.tag("div", table, class_="bl-scroll")


def correction_lines(sample: ShoeSample) -> tuple[str, str]:
    """How much of the shoe is seen, and what that does to the variance."""
    if sample.decks == math.inf:
        return (
            "Drawing from an infinite shoe does not change it.",
            "So keeping cards out makes no difference: the count is exactly binomial.",
        )
    size, n = int(sample.size), sample.n
    share = "the whole shoe, so the count is certain"
    if n < size:
        share = f"{100 * n / size:.3g}% of the shoe"
    sign = "=" if round(sample.correction, 4) == sample.correction else "≈"
    above, below = (f"({size:,}\xa0−\xa0{less})" for less in (n, 1))
    return (
        f"You draw {n} of {size:,} cards: {share}.",
        f"Keeping them out multiplies the variance by {above} ÷ {below} "
        f"{sign} {sample.correction:.4f}.",
    )


def _hollow(x: float, y: float, width: float, height: float) -> str:
    """An outlined bar, so that colour is not the only difference."""
    edge = min(1.5, height)
    look = {"fill_opacity": 0.25, "stroke": _PUT_BACK, "stroke_width": edge}
    return svg.rect(
        x + edge / 2, y + edge / 2, max(width - edge, 0), height - edge, _PUT_BACK, **look
    )


def _spread(count: Distribution, plane: Plane, y: float, colour: str, dashes: str | None) -> str:
    low, mean, high = (plane.x(float(count.mean()) + k * count.sd()) for k in (-1, 0, 1))
    return svg.line([(low, y), (high, y)], colour, 3, dashes) + svg.circle(mean, y, 5, colour)


class GrowingShoe(FigurePanel):
    """Grow a shoe from one deck to infinite, and watch a count of its cards become binomial.

    One set of bars is for cards that are kept out once drawn (hypergeometric), and the other for
    cards that are put back (binomial). Below are both SDs, and the finite-population correction.

    Args:
        n: how many cards are drawn, from 1 to 52. If left out, it is 39.
        decks: how many decks the shoe starts with: 1 to 1,000, or `math.inf`. If left out, it is 1.
        count: the cards to count: "hearts", "red cards", "kings" or "cards worth 0". If left out,
            it is "hearts".

    >>> GrowingShoe(13, decks=6, count="kings")
    <A growing shoe: run this cell to play>
    """

    def __init__(self, n: int = 39, decks: float = 1, count: str = "hearts") -> None:
        n = at_most(n, "n, the number of cards drawn,", DECK)
        if decks != math.inf:
            decks = at_most(decks, "decks", _STOPS[-1])
        menus.check_choice("count", count, IN_A_DECK, "a kind of card")
        super().__init__("A growing shoe")
        stops = menus.scale(_STOPS, decks if decks < math.inf else None) | {"infinite": math.inf}
        self._decks = controls.stepped_slider(self, "Decks", stops, self._draw, value=decks)
        self._n = controls.slider(self, "Cards drawn", self._draw, value=n, low=1, high=DECK)
        self._kind = controls.choice(self, "Count the", list(IN_A_DECK), self._draw, value=count)
        self._chart = controls.Drawing(self, _WIDEST)
        self._show(controls.row(self._decks, self._n, controls.more(self._kind)), self._chart)
        self._draw()

    def _figure(self) -> Figure:
        sample = self._sample()
        words = svg.caption(*correction_lines(sample))
        return traced(sample_svg(sample, _WIDEST), words, title=sample_title(sample))

    def _sample(self) -> ShoeSample:
        return ShoeSample(self._kind.value, self._n.value, self._decks.value)

    def _draw(self, _: object = None) -> None:
        sample = self._sample()
        lines = correction_lines(sample)
        title = prose.paragraph(sample_title(sample), "font-weight:600")
        exact = [
            f"{name}: variance {d.var()}"
            for name, d in zip(_NAMES, (sample.kept_out, sample.put_back), strict=True)
        ]
        below = (
            sample_table(sample)
            + prose.note(*lines, room=2)
            + prose.on_request(prose.bullets(exact))
        )
        self._chart.show(lambda width: title + sample_svg(sample, width) + below)
        sds = f"{sample.kept_out.sd():.3f}, and the binomial's is {sample.put_back.sd():.3f}"
        self._say(f"{sample_title(sample)}: the SD is {sds}. {lines[1]}")

    def _picture(self) -> str:
        sample = self._sample()
        title = prose.paragraph(sample_title(sample), "font-weight:600")
        return title + svg.image(sample_svg(sample, _WIDEST)) + sample_table(sample)
