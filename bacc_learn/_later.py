"""The public names that only later lessons need. They load on first use."""

from bacc_learn.probability.approximations import normal_like, poisson
from bacc_learn.probability.bankroll import Bankroll
from bacc_learn.probability.best_play import CheminDeFer
from bacc_learn.probability.evidence import goodness_of_fit, p_values, power
from bacc_learn.probability.followed_shoes import follow_shoes
from bacc_learn.probability.many_coups import count_of, longest_streak, sum_of, wait_for
from bacc_learn.probability.removal import removal_effects
from bacc_learn.records.reading import read_coups
from bacc_learn.records.record import Record

__all__ = [
    "Bankroll",
    "CheminDeFer",
    "Record",
    "count_of",
    "follow_shoes",
    "goodness_of_fit",
    "longest_streak",
    "normal_like",
    "p_values",
    "poisson",
    "power",
    "read_coups",
    "removal_effects",
    "sum_of",
    "wait_for",
]
