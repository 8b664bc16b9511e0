"""How long `read_coups` takes: a million coups of text or CSV must load in under 10 seconds.

Each format is also read at a quarter of the size, to show that the time grows in step with it.
"""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import openpyxl

import bacc_learn as bl

LIMIT = 10  # seconds, for text and CSV
LINEAR = 6  # four times the coups may take this many times as long


def rows(coups: int) -> list[tuple[str, str, str]]:
    """Player's cards, Banker's cards and the winner."""
    frame = (
        bl.simulate(coups, seed=1).to_pandas().fillna({"player_card_3": "", "banker_card_3": ""})
    )
    hands = [
        (frame[f"{s}_card_1"] + " " + frame[f"{s}_card_2"] + " " + frame[f"{s}_card_3"]).str.strip()
        for s in ("player", "banker")
    ]
    return list(zip(*(column.tolist() for column in (*hands, frame["winner"])), strict=True))


def letters(coups: int) -> list[str]:
    return [winner[0] for winner in bl.simulate(coups, seed=1).values(bl.winner)]


def one_shoe_a_line(path: Path, coups: int) -> None:
    every = letters(coups)
    lines = (f"{n // 80 + 1},{','.join(every[n : n + 80])}\n" for n in range(0, coups, 80))
    path.write_text("".join(lines))


def hands(path: Path, coups: int, *, repeat_header: bool = False) -> None:
    header = "Player,Banker,Winner\n"
    lines = (",".join(row) + "\n" for row in rows(coups))
    path.write_text(header + (header if repeat_header else "").join(lines))


def as_json(path: Path, coups: int) -> None:
    names = ("player_hand", "banker_hand", "outcome")
    path.write_text(json.dumps([dict(zip(names, row, strict=True)) for row in rows(coups)]))


def as_xlsx(path: Path, coups: int) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [("Player", "Banker", "Winner"), *rows(coups)]:
        sheet.append(row)
    book.save(path)


Writer = Callable[[Path, int], object]
FORMATS: dict[str, tuple[Writer, int, bool]] = {  # how to write it, its size, and if LIMIT holds
    "text, one line": (lambda path, n: path.write_text("".join(letters(n))), 10**6, True),
    "text, one a line": (lambda path, n: path.write_text("\n".join(letters(n))), 10**6, True),
    "text, one shoe a line": (one_shoe_a_line, 10**6, True),
    "CSV from to_csv": (lambda p, n: bl.simulate(n, seed=1).to_csv(p, overwrite=True), 10**6, True),
    "CSV, hands with suits": (hands, 10**6, True),
    "CSV, header every row": (lambda path, n: hands(path, n, repeat_header=True), 10**6, True),
    "JSON": (as_json, 400_000, False),
    "xlsx": (as_xlsx, 40_000, False),
}


def seconds(write: Writer, coups: int, path: Path, clock: Callable[[], float]) -> float:
    write(path, coups)
    start = clock()
    record = bl.read_coups(path)
    record.P(bl.banker.wins)
    taken = clock() - start
    assert len(record) == coups
    return taken


def main() -> int:
    clock = time.process_time if "--cpu" in sys.argv else time.perf_counter
    missed = 0
    print(f"{'format':24}{'coups':>10}{'seconds':>9}{'× a quarter':>13}")
    with tempfile.TemporaryDirectory() as folder:
        for name, (write, coups, limited) in FORMATS.items():
            small, large = (
                seconds(write, n, Path(folder, "c"), clock) for n in (coups // 4, coups)
            )
            slow = (limited and large > LIMIT) or (large > 1 and large > LINEAR * small)
            missed += slow
            print(f"{name:24}{coups:>10,}{large:>9.2f}{large / small:>13.1f}{'  MISSED' * slow}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
