"""The Monty Hall game, to play by hand or a thousand times."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

from bacc_learn.kit.random_draws import python_random
from bacc_learn.pictures.kit import svg
from bacc_learn.pictures.kit.figures import Figure
from bacc_learn.pictures.kit.prose import note, paragraph
from bacc_learn.pictures.kit.tracing import traced
from bacc_learn.widgets.events.three_doors.model import DOORS, HOSTS, DoorGame, play_doors
from bacc_learn.widgets.events.three_doors.picture import WIDEST, door_svg, tallies_svg
from bacc_learn.widgets.kit import controls, menus
from bacc_learn.widgets.kit.panel import FigurePanel

_GAMES_AT_ONCE, _PILE = 1000, 100  # at a press, and between one picture of them and the next
_RULES = {
    "knows": "This host knows where the car is, and always opens another door with a goat.",
    "guesses": "This host opens one of the other two doors at random, and may show the car.",
}


class ThreeDoors(FigurePanel):
    """Play the Monty Hall game: pick a door, see another opened, then stay or switch.

    One door hides a car, and two hide goats. Each host has a tally of its own, in which every
    game counts for both plans: staying and switching.

    Args:
        host: "knows" for one who always shows a goat, or "guesses" for one who opens either of
            the other doors at random. If left out, "knows".
        seed: any whole number, to get the same games every time. If left out, they differ.

    >>> ThreeDoors("guesses", seed=1)
    <Three doors: run this cell to play>
    """

    _game: DoorGame | None
    _final: int | None  # the door that you end with

    def __init__(self, host: str = "knows", *, seed: int | None = None) -> None:
        super().__init__("Three doors", css="widgets/events/three_doors/style.css")
        menus.check_choice("host", host, HOSTS, "a host")
        self._random = python_random(seed)
        self._played = 0  # by hand

        hosts = {name.capitalize(): name for name in HOSTS}
        self._host = controls.choice(
            self, "The host", hosts, self._shut_the_doors, value=host, buttons=True
        )
        self._doors = [controls.steady_view() for _ in DOORS]
        self._buttons = [
            controls.button(self, f"Pick door {door}", partial(self._press, door)) for door in DOORS
        ]
        doorways = map(controls.column, self._doors, self._buttons)
        stage = controls.row(*doorways).add_class("bl-doors").add_class("bl-single-click")
        self._news, self._record = controls.steady_view(), controls.steady_view()
        self._bars = controls.Drawing(self, WIDEST)
        play = controls.button(self, f"Play {_GAMES_AT_ONCE:,} games", self._play_many)
        clear = controls.button(self, "Clear the tallies", self._clear)
        top = controls.row(play, controls.more(self._host, clear))
        self._show(top, self._news, controls.columns(stage, self._bars), self._record)
        self._clear()

    def _figure(self) -> Figure:
        return traced([*(door.value for door in self._doors), self._bars.full()])

    @property
    def _deciding(self) -> DoorGame | None:
        """The game, if it is waiting for you to stay or switch."""
        game = self._game
        return game if game and game.result != "spoiled" and self._final is None else None

    def _press(self, door: int) -> None:
        host = self._host.value
        if game := self._deciding:
            self._final = door
            self._by_hand[host, door != game.picked].append(door == game.car)
        else:
            game = self._game = play_doors(host, door, self._random)
            self._final = None
            self._played += 1
        if not self._deciding:  # any sooner, and the tally would tell where the car is
            self._tallies[host][game.result] += 1
        self._draw()

    def _play_many(self) -> None:
        host = self._host.value
        tally, passing = self._tallies[host], []
        for _ in range(_GAMES_AT_ONCE // _PILE):
            passing.append(tally.copy())
            tally.update(play_doors(host, DOORS[0], self._random).result for _ in range(_PILE))
        if not self._deciding:
            self._game = self._final = None
        wins = f"staying has won {tally['staying']:,} games and switching {tally['switching']:,}"
        aside = f" In {tally['spoiled']:,} the host showed the car." if tally["spoiled"] else ""
        self._draw(f"So far {wins}.{aside}", passing)

    def _clear(self) -> None:
        self._tallies: dict[str, Counter[str]] = {host: Counter() for host in HOSTS}
        # Whether each game was won, by its host and by whether you switched.
        self._by_hand: dict[tuple[str, bool], list[bool]] = defaultdict(list)
        self._shut_the_doors()

    def _shut_the_doors(self, _: object = None) -> None:
        self._game = self._final = None
        self._draw()

    def _draw(self, headline: str = "", passing: Sequence[Counter[str]] = ()) -> None:
        for door, view, button in zip(DOORS, self._doors, self._buttons, strict=True):
            view.value = self._door(door)
            button.description = self._label(door)
            button.disabled = bool(self._deciding and door == self._deciding.opened)
        happened, prompt = self._words()
        news = headline or happened, prompt
        self._news.value = note(*news, room=2)
        host = self._host.value
        piles = {each: [tally] for each, tally in self._tallies.items() if tally or each == host}
        piles[host][:0] = passing
        self._bars.show(partial(tallies_svg, piles))
        self._record.value = paragraph(self._your_record())
        self._say(" ".join(news))

    def _door(self, door: int) -> str:
        game = self._game
        if game is None:
            return door_svg(door, None)
        captions = {game.opened: "host opened", game.picked: "your pick"}
        if self._final == game.other:
            captions |= {game.picked: "first pick", game.other: "you switched"}
        is_open = door == game.opened or not self._deciding
        behind = "car" if door == game.car else "goat"
        return door_svg(door, behind if is_open else None, captions.get(door, ""), self._played)

    def _label(self, door: int) -> str:
        if game := self._deciding:
            return {game.picked: "Stay", game.other: "Switch", game.opened: "Opened"}[door]
        return f"Pick door {door}"

    def _words(self) -> tuple[str, str]:
        game, again = self._game, "Pick a door to play again."
        if game is None:
            return _RULES[self._host.value], "One door hides a car. Pick a door."
        opens = f"You picked door {game.picked}. The host opens door {game.opened}"
        if game.result == "spoiled":
            return f"{opens}: the car! This game is set aside.", again
        if self._deciding:
            return f"{opens}: a goat.", f"Stay with door {game.picked}, or switch to {game.other}?"
        plan = "stayed with" if self._final == game.picked else "switched to"
        found = "the car!" if self._final == game.car else f"a goat. The car was at {game.car}."
        return f"You {plan} door {self._final}, and found {found}", again

    def _your_record(self) -> str:
        stayed, switched = (self._by_hand[self._host.value, plan] for plan in (False, True))
        return (
            f"By hand, with this host, you have won {sum(stayed)} of {len(stayed)} by staying "
            f"and {sum(switched)} of {len(switched)} by switching."
        )

    def _picture(self) -> str:
        doors = "".join(svg.image(door.value) for door in self._doors)
        return f"{self._news.value}{doors}{svg.image(self._bars.full())}"
