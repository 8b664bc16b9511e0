"""One exercise of each kind, written as a teacher would, for tests that must not need the bank."""

from fractions import Fraction

from bacc_learn.course import (
    Cells,
    Choice,
    Expression,
    Function,
    Number,
    Written,
    prediction,
    question,
)


@question
def sample_urn(draw):
    red, blue = draw.integer(2, 9), draw.integer(2, 9)
    n = red + blue
    return Number(
        f"An urn holds {red} red and {blue} blue balls. Two are drawn. Find $P(R_1 \\cap R_2)$.",
        Fraction(red * (red - 1), n * (n - 1)),
        hints=["Take the draws *one at a time*.", f"The second draw is from ${n - 1}$ balls."],
        slips=[(Fraction(red, n) ** 2, "That puts the first ball back.")],
        solution=rf"Multiply: $$\frac{{{red}}}{{{n}}} \times \frac{{{red - 1}}}{{{n - 1}}}$$",
    )


@question
def sample_rule(draw):
    right, added = r"$P(A) + P(B) - P(A \cap B)$", "$P(A) + P(B)$"
    return Choice(
        r"Which is *always* $P(A \cup B)$?",
        right,
        options=[added, right, "Neither: ask `game.P`"],
        hints=["Draw two circles."],
        slips=[(added, "The overlap is counted twice.")],
        solution="Take the overlap off once.",
    )


@question
def sample_dice(draw):
    total = draw.integer(3, 5)
    return Cells(
        f"Pick the throws that add up to {total}.",
        lambda red, blue: red + blue == total,
        rows=range(1, 7),
        columns=range(1, 7),
        row_title="Red die",
        column_title="Blue die",
        slips=[(lambda red, blue: red + blue == total and red <= blue, "Order matters.")],
        solution="They lie on a diagonal.",
    )


@question
def sample_event(draw):
    return Expression(
        "Write the event that Player has a natural and the coup is not a tie.",
        "player.natural & ~tie",
        slips=[("player.natural | ~tie", "That is *or*.")],
    )


@question
def sample_total(draw):
    return Function(
        "Write `my_total(values)`, the total of a hand.",
        lambda values: sum(values) % 10,
        cases=[([1, 2],), ([9, 4],), ([7, 9, 9],)],
        slips=[(sum, "Drop the tens.")],
    )


@question
def sample_why(draw):
    return Written("Why is the second draw different?", solution="One ball has gone.")


@prediction
def sample_sixes(draw):
    truth = 1 - Fraction(5, 6) ** 4
    return Number("How often is there a six in four throws?", truth, percent=True, solution="Even!")


@prediction
def sample_coin(draw):
    options = ["Heads", "Tails", "Neither"]
    return Choice("After five heads, which is likelier?", "Neither", options=options)
