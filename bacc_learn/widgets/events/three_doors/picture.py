"""Three doors, and how staying and switching have fared against each host."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bacc_learn.kit.words import counted
from bacc_learn.pictures.kit import motion, palette, svg
from bacc_learn.probability.core.estimate import estimate_share, margin_text
from bacc_learn.probability.core.exact_number import Exact
from bacc_learn.widgets.events.three_doors.model import chance_by_staying

_DOOR_WIDTH, _DOOR_HEIGHT = 126, 168
_STAYING = palette.mix(palette.ACCENT, palette.PAPER, 0.25)
_SWITCHING = palette.mix(palette.SERIES[1], palette.GOLD, 0.45)
WIDEST, _BLOCK = 420, 132
_MANY_GAMES = 100


def door_svg(number: int, showing: str | None, caption: str = "", game: int = 0) -> str:
    """A door that is shut, or swings open `showing` "car" or "goat", once in each `game`.

    Its words are large, since three doors have to shrink to fit a phone.
    """
    body = svg.rect(11, 2, 104, 142, palette.BRASS, rx=5)
    door = svg.rect(16, 7, 94, 137, palette.ACCENT, rx=2)
    door += svg.rect(28, 98, 70, 34, palette.PAPER, opacity=0.15, rx=2)
    door += svg.circle(100, 82, 4, palette.GOLD)
    door += svg.text(63, 48, number, fill=palette.PAPER, font_size=40, font_weight=700)
    if showing:
        light = palette.mix(palette.GOLD, palette.PAPER, 0.5) if showing == "car" else palette.FAINT
        body += svg.rect(16, 7, 94, 137, light, rx=2) + (_car() if showing == "car" else _goat())
        body += svg.text(63, 26, number, fill=palette.INK, font_size=18, font_weight=700)
        body += svg.text(63, 130, showing, fill=palette.INK, font_size=17)
        door = motion.leave(door, f"game {game}", motion.grow("left"), seconds=0.6)
    body += door + svg.text(63, 157, caption, font_size=17)
    state = f"a {showing}" if showing else "shut"
    return svg.document(_DOOR_WIDTH, _DOOR_HEIGHT, body, f"Door {number}: {state}", caption)


def tallies_svg(tallies: Mapping[str, Sequence[Counter[str]]], width: int = WIDEST) -> str:
    """Two bars for each host, as its tally piles up."""
    body, spoken = "", []
    for place, (host, piles) in enumerate(tallies.items()):
        blocks = [_tally(host, tally, _BLOCK * place, width) for tally in piles]
        body += motion.in_turn([block for block, _ in blocks], (host, piles[-1].total()))
        spoken += blocks[-1][1]
    title = "Wins, among the games in which a goat was shown"
    return svg.document(width, _BLOCK * len(tallies) - 8, body, title, ". ".join(spoken))


def _tally(host: str, tally: Counter[str], top: int, width: int) -> tuple[str, list[str]]:
    """Its picture and its words. The exact answers wait for many games, not to spoil a few."""
    goats, cars = tally["staying"] + tally["switching"], tally["spoiled"]
    title = f"A host who {host}: {counted(tally.total(), 'game')}"
    shown = f"Goat shown: {goats:,}" + (f". Car shown: {cars:,}" if cars else "")
    body = svg.text(0, top + 11, title, "start", font_weight=600, font_size=13)
    body += svg.text(0, top + 30, shown, "start", font_size=12)
    stay, spoken = chance_by_staying(host), [title, shown]
    plans = [
        ("Staying wins", tally["staying"], stay, _STAYING),
        ("Switching wins", tally["switching"], Exact(1 - stay), _SWITCHING),
    ]
    for row, (plan, wins, exact, fill) in enumerate(plans):
        y, figures = top + 61 + 41 * row, "?"
        body += svg.text(0, y - 10, plan if width > 320 else plan.split()[0], "start", font_size=13)
        body += svg.rect(0, y, width, 16, "currentColor", opacity=0.1)
        if goats:
            share, figures = estimate_share(wins, goats), f"{wins} of {goats}"
            body += svg.rect(0, y, width * float(share), 16, fill)
        if goats >= _MANY_GAMES:
            figures = f"{margin_text(share)}, exact {exact.numerator}/{exact.denominator}"
            body += svg.rect(width * float(exact) - 1, y - 2, 2, 20, "currentColor")
        body += svg.text(width, y - 10, figures, "end", font_size=13)
        spoken.append(f"{plan} {figures}")
    return body, spoken


def _car() -> str:
    shell = "M22 100L22 86L36 82L46 66L78 66L90 82L104 86L104 100Z"
    windows = "M43 82L49 70L60 70L60 82ZM64 82L64 70L76 70L84 82Z"
    wheels = svg.circle(41, 101, 9, palette.INK) + svg.circle(86, 101, 9, palette.INK)
    return svg.path(shell, fill=palette.BANKER) + svg.path(windows, fill=palette.PAPER) + wheels


def _goat() -> str:
    coat = (
        "M31 66L39 73L72 73L79 57L88 55L101 67L98 72L96 81L92 72L87 71L82 90L80 112L76 112L73 94"
        "L50 94L44 101L44 112L40 112L36 90L36 78Z"
    )
    horn_and_ear = "M86 57Q83 42 69 46Q79 47 81 59ZM81 59L70 60L78 65Z"
    body = svg.path(coat, fill=palette.MUTED) + svg.path(horn_and_ear, fill=palette.INK)
    return body + svg.circle(89, 62, 1.5, palette.PAPER)
