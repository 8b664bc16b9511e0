"""Things to click: ipywidgets that show the game and pass clicks on."""

from bacc_learn.widgets.audit_map import AuditMap
from bacc_learn.widgets.bankroll_paths import BankrollPaths
from bacc_learn.widgets.best_play import BestPlay
from bacc_learn.widgets.card_removal import CardRemoval
from bacc_learn.widgets.dealer import Dealer
from bacc_learn.widgets.drill import BeTheDealer
from bacc_learn.widgets.guess_the_next import GuessTheNext
from bacc_learn.widgets.long_run import LongRun
from bacc_learn.widgets.many_coups import ManyCoups
from bacc_learn.widgets.panel import SideBySide, projector
from bacc_learn.widgets.real_or_made_up import RealOrMadeUp
from bacc_learn.widgets.record_reader import RecordReader
from bacc_learn.widgets.sample_space import SampleSpace
from bacc_learn.widgets.scoreboard import Scoreboard
from bacc_learn.widgets.shoe_tests import ShoeTests
from bacc_learn.widgets.tableau_map import TableauMap
from bacc_learn.widgets.tree import Tree
from bacc_learn.widgets.variable_lab import VariableLab
from bacc_learn.widgets.which_shoe import WhichShoe

__all__ = [
    "AuditMap",
    "BankrollPaths",
    "BeTheDealer",
    "BestPlay",
    "CardRemoval",
    "Dealer",
    "GuessTheNext",
    "LongRun",
    "ManyCoups",
    "RealOrMadeUp",
    "RecordReader",
    "SampleSpace",
    "Scoreboard",
    "ShoeTests",
    "SideBySide",
    "TableauMap",
    "Tree",
    "VariableLab",
    "WhichShoe",
    "projector",
]
