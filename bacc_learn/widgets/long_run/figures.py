"""The figures that stand under a histogram: dealt ones with their errors, and a normal curve's."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from statistics import NormalDist
from typing import Any

import numpy as np

from bacc_learn.kit.words import with_minus
from bacc_learn.pictures import charts
from bacc_learn.probability.core.columns import Array
from bacc_learn.probability.core.estimate import Estimate, Z, margin_text
from bacc_learn.probability.trials.lattice import Lattice
from bacc_learn.probability.trials.questions import tallied

# With more different results than this, the normal approximation holds, and is far quicker.
_FEW_VALUES = 100


def dealt_mean_and_sd(law: Lattice, results: Array, scale: int = 1) -> list[str]:
    """The mean and the SD of results that follow a law, divided by `scale`, with their errors."""
    counts, n = Counter(results.tolist()), len(results)
    if len(counts) <= _FEW_VALUES:
        dealt = tallied("trial", counts, "result", None, lambda: law)
        measures: list[Any] = [dealt.mean(), dealt.sd()]
        figures: Any = [(x, x.low, x.high) for x in measures]
    else:
        fourth = (law.values - law.mean()) ** 4 @ law.chances
        steps = np.array([0, -Z, Z]) / math.sqrt(n)
        variances = results.var() + steps * math.sqrt(fourth - law.sd() ** 4)
        figures = [results.mean() + steps * law.sd(), np.sqrt(variances.clip(0))]
    return [
        margin_text(Estimate(x / scale, low / scale, high / scale, n)) for x, low, high in figures
    ]


def normal_above(law: Lattice, value: int | Fraction, n: int = 1) -> str:
    """The normal curve's area beyond the bar at `value`, on a scale `n` times smaller."""
    edge = float(law.origin + law.step * ((value - law.origin) // law.step) + law.step / 2)
    area = 1 - NormalDist(law.mean(), law.sd()).cdf(edge) if law.sd() else law.above(value)
    return f"{area:.4f} (area above {edge / n:.{2 if not value else 4}g})"


def figures_html(header: Sequence[str], rows: Iterable[Sequence[str]], width: int) -> str:
    """A table of numbers. On a narrow page a margin drops below its estimate."""

    def typeset(figure: str) -> str:
        return with_minus(figure).replace("± ", "±\xa0").replace("to ", "to\xa0")

    return charts.table(header, [[name, *map(typeset, figures)] for name, *figures in rows], width)
