"""Records as a class keeps them: in a notepad, a spreadsheet or a phone."""

import io
import re
import warnings

import pytest

import bacc_learn as bl

FORTY = "BBPPBPPBPPPBBPTPPBBPBBTPTPPBBPBBPBPPPBPB"  # Player 20, Banker 17, Tie 3
NAME = {"B": "Banker", "P": "Player", "T": "Tie"}
SCORE = {"B": (3, 7), "P": (8, 5), "T": (6, 6)}


def read(text, **options):
    with warnings.catch_warnings(action="ignore"):
        return bl.read_coups(io.StringIO(text), **options)


def winners(record):
    return "".join(winner[0] for winner in record.values(bl.winner))


def each(form, between="\n", coups=FORTY, first=1):
    """Every coup in one form: n is its number, w its letter, W its word, p and b the totals."""
    return between.join(
        form.format(n=n, w=w, W=NAME[w], l=NAME[w].lower(), p=SCORE[w][0], b=SCORE[w][1])
        for n, w in enumerate(coups, first)
    )


def tens(*forms, between=" "):
    """Ten coups to a line, each line in the next form."""
    return "\n".join(
        forms[n % len(forms)].format(between.join(FORTY[10 * n : 10 * n + 10]), n=n + 1)
        for n in range(4)
    )


def ticks(mark, blank=""):
    rows = ([str(n), *(mark if w == x else blank for x in "PBT")] for n, w in enumerate(FORTY, 1))
    return "\n".join(map(",".join, rows))


def beside(left, right):
    lines = left.split("\n")
    extra = right.split("\n") + [""] * len(lines)
    return "\n".join(f"{one},{other}" for one, other in zip(lines, extra, strict=False))


RUN, TENS, A, B = " ".join(FORTY), tens("{}"), FORTY[:20], FORTY[20:]
TABLE = "Coup,Winner\n" + each("{n},{w}")

FORTY_COUPS = {
    "a title with a heading in it": f"Baccarat results\n{TENS}",
    "a run wrapped at nineteen": f"{FORTY[:19]}\n{FORTY[19:38]}\n{FORTY[38:]}",
    "a title of two words": f"My shoe\n{RUN}",
    "a key with dashes": f"B - Banker, P - Player, T - Tie\n{RUN}",
    "a key with equals": f"B = Banker, P = Player, T = Tie\n{RUN}",
    "a key down the page": f"Key\nB: Banker\nP: Player\nT: Tie\n\n{each('{w}')}",
    "a key in brackets": f"Banker (B), Player (P), Tie (T)\n{TENS}",
    "a key in a sentence": f"I wrote B for banker, P for player and T for tie.\n{FORTY}",
    "a key at the foot": f"{TENS}\n(b=banker p=player t=tie)",
    "a key of its own": "X = tie\n" + RUN.replace("T", "X"),
    "a key of digits": "1 = Banker, 2 = Player, 0 = Tie\nDay 1\n"
    + TENS.translate(str.maketrans("BPT", "120")),
    "a key of colours": "🔴 = banker 🔵 = player 🟢 = tie\n"
    + FORTY.translate(str.maketrans("BPT", "🔴🔵🟢")),
    "a label": "Results: " + ", ".join(FORTY),
    "a legend in the title": f"Punto banco\nResults (B/P/T)\n{each('{w}')}",
    "player against banker": f"Player vs Banker\n{each('{W}')}",
    "days before": tens("Mon: {}", "Tue: {}", "Wednesday {}", "thurs {}"),
    "days above": tens("Day {n}\n{}\n"),
    "ranges before": tens("Hands 1-10: {}", "11-20 {}", "21 to 30: {}", "(31-40) {}"),
    "a remark between": f"{A}\n(lunch)\n{B}",
    "runs with bullets": tens("* {}"),
    "arrows between": " -> ".join(FORTY),
    "bars between": "|".join(FORTY),
    "bullets": each("- {W}"),
    "an extra column like results": "section,result\n" + each("B,{w}"),
    "numbered on one line": each("{n}. {w}", " "),
    "numbered with no space": each("{n}){w}"),
    "sentences": each("Game {n}: {l} won"),
    "sentences after a dash": each("Hand {n} - {W} wins"),
    "a phone's capitals": "baccarat 🎲\n" + each("{l}", ", ").capitalize() + ".",
    "a chat": each("[12/03/2025, 10:{n:02}] Ann: {w}"),
    "then and then": each("{l}", " then "),
    "totals on a line": f"{TENS}\nPlayer 20, Banker 17, Tie 3",
    "totals down the page": f"{each('{W}')}\nBanker: 17\nPlayer: 20\nTie: 3\nTotal: 40",
    "totals number first": f"{each('{n} {w}')}\n\n17 B\n20 P\n3 T",
    "totals above": f"Totals: P 20 B 17 T 3\n\n{TENS}",
    "a tally too": f"{RUN}\nPlayer {'|' * 20}\nBanker {'|' * 17}\nTie |||",
    "totals as decimals": beside(TABLE, "") + "\n,Player,20.0\n,Banker,17.0\n,Tie,3.0",
    "totals in words": each("Player {p}, Banker {b}") + "\nTotal: Player 20, Banker 17, Tie 3",
    "totals and the winner": "Monday\n" + each("{n}. P{p} B{b} - {W} wins"),
    "a bet on each line": each("bet: B, result: {w}"),
    "totals underneath": beside(TABLE, "") + "\n,,\n,Player,20\n,Banker,17\n,Tie,3",
    "totals with no gap": f"Winner\n{each('{W},')}\nPlayer,20\nBanker,17\nTie,3",
    "totals to the left": f"{TABLE}\n20,Player\n17,Banker\n3,Tie",
    "totals under the numbering": f"{TABLE}\nPlayer,20\nBanker,17\nTie,3\nTotal,40",
    "totals at the side": beside(TABLE, ",Result,Count\n,Player,20\n,Banker,17\n,Tie,3"),
    "totals across the top": beside(TABLE, ",Player,Banker,Tie\n,20,17,3"),
    "a key at the side": beside(TABLE, ",Key\n,B = Banker\n,P = Player\n,T = Tie"),
    "a key in cells": f"B,Banker\nP,Player\nT,Tie\n,\n{TABLE}",
    "days in the column": f"Coup,Winner\n,Monday\n{each('{n},{w}', coups=A)}\n,Tuesday\n"
    + each("{n},{w}", coups=B),
    "rows made ready": TABLE + "\n41,\n42,\n43,",
    "it's a tie": "round,game_outcome\n" + each("{n},{W} wins!").replace("Tie wins", "It's a tie"),
    "ticks with sums": f"Coup,Player,Banker,Tie\n{ticks('1')}\n,20,17,3",
    "running counts": "Winner,Player,Banker,Tie\n"
    + "\n".join(
        ",".join([w, *(str(FORTY[:n].count(x)) for x in "PBT")]) for n, w in enumerate(FORTY, 1)
    ),
    "two blocks": beside(
        f"Coup,Winner\n{each('{n},{w}', coups=A)}",
        f",Coup,Winner\n{each(',{n},{w}', coups=B, first=21)}",
    )
    + "\n,,,,\n,Player,20,,\n,Banker,17,,",
    "a column a day": beside(f"Monday\n{each('{w}', coups=A)}", f"Tuesday\n{each('{w}', coups=B)}"),
    "sideways totals": f"Player,{each('{p}', ',')}\nBanker,{each('{b}', ',')}",
    "a table in a chat": "| # | Winner |\n|---|---|\n" + each("| {n} | {W} |"),
}


@pytest.mark.parametrize("text", FORTY_COUPS.values(), ids=FORTY_COUPS)
def test_forty_coups(text):
    seen = read(text)
    assert winners(seen) == FORTY


# Each is asked about, at these lines; and skipping them, as the message says, gives the forty.
NOT_COUPS = {
    "names with initials": (f"Ann B. and Tom P.\nMr T's class\n3 p.m.\n{TENS}", [1]),
    "who sat where": (f"Player 1: Ann\nBanker: Cy\n\n{each('{w}')}", [1, 2]),
    "initials": (f"P. B.\n{RUN}", [1]),
    "a sign-off under one line": (f"{FORTY}\nBP", [2]),
    "a sign-off under spaced letters": (f"{TENS}\nTB", [5]),
    "a sign-off under ragged lines": (f"{FORTY[:25]}\n{FORTY[25:]}\nPT", [3]),
    "a postscript": (f"{TENS}\nP.S. one card fell on the floor", [5]),
    "who won overall": (f"{each('{w}')}\n\nWinner: Player", [42]),
    "a lone result": (f"{TENS}\n\nP", [6]),
    "a word after letters": (f"{each('{w}')}\nPlayer", [41]),
    "a conclusion": (f"{TENS}\nLongest streak: P P P\nI think player is lucky", [5, 6]),
    "a chance": (f"{each('{w}')}\nP(Banker) = 17/40", [41]),
    "totals under a legend": (f"{TENS}\nP B T\n20 17 3", [5, 6]),
    "guesses under a title": (f"Guesses:\n{A}\nResults:\n{FORTY}", [2]),
    "a sideways bet": (f"Bet,{each('B', ',')}\nWinner,{each('{w}', ',')}", [1]),
    "an example row": (TABLE.replace("\n", "\ne.g.,P\n", 1), [2]),
    "a group in cells": (f"Group,B\n{TABLE}\n,\nMost common,Player", [1, 44]),
    "averages": (f"Hand,Player,Banker\n{each('{n},{p},{b}')}\nAverage,6,6\nWins,20,17", [42]),
    "a question for a title": (f"Who wins? Player, Banker or Tie\n{each('{w}')}", [1]),
    "a cancelled row": (f"Winner,Notes\nB,cancelled\n{each('{w},')}", [2]),
    "a column that voids": (f"Winner,Valid\nB,no\n{each('{w},yes')}", [2]),
    "a misdeal": (f"Coup,Winner,Notes\n{each('{n},{w},')}\n41,P,misdeal - doesn't count", [42]),
    "a key under bets": ("Bet,Winner\n" + each("B,{W}") + "\nB,Banker\nP,Player", [42, 43]),
    "a formula": (f"Player,Banker,Winner\n{each('{p},{b},{W}')}\n,,Tie\n,,Tie", [42, 43]),
    "a copy under a title": (f"{RUN}\nSorted\n{' '.join(sorted(FORTY))}", [3]),
    "a word set apart": (f"{each('{W}')}\n\nPLAYER!", [42]),
    "shares among the notes": (f"Winner,Notes\n{each('{W},')}\nPlayer,50%", [42]),
    "rows of zeros": (f"Hand,Player,Banker\n{each('{n},{p},{b}')}\n41,0,0\n42,0,0", [42, 43]),
    "pages": (f"p. 1\n{A}\np. 2\n{B}", [1, 3]),
    "recorded by": (f"Recorded by P. T. and B. B.\n{RUN}", [1]),
    "wrong totals": (f"{TENS}\nPlayer 20, Banker 18, Tie 3", [5]),
    "wrong sums": (f"Coup,Player,Banker,Tie\n{ticks('1')}\n,20,18,3", [42]),
}


def question_about(text, **options):
    with pytest.raises(ValueError) as refusal:
        read(text, **options)
    (question,) = refusal.value.questions
    assert str(question) in str(refusal.value)
    return question


@pytest.mark.parametrize(("text", "lines"), NOT_COUPS.values(), ids=NOT_COUPS)
def test_a_line_like_a_result_is_asked_about(text, lines):
    question = question_about(text)
    assert (question.lines, f"skip={lines}" in str(question)) == (lines, True)
    assert winners(read(text, skip=lines)) == FORTY
    marked = (f"# {line}" if n in lines else line for n, line in enumerate(text.split("\n"), 1))
    assert winners(read("\n".join(marked))) == FORTY


UNKNOWN_SYMBOLS = [
    (RUN.replace("T", "-"), {"-": "Tie"}),
    (each("{n} {w}").replace("T", "-"), {"-": "Tie"}),
    (RUN.replace("T", "BP"), {"bp": "Tie"}),
    (each("{w}").replace("T", "(no winner)"), {"(no winner)": "Tie"}),
    (RUN.replace("T", "|"), {"|": "Tie"}),
    (FORTY.replace("T", "|"), {"|": "Tie"}),
    (f"#,P,B,T\n{ticks('x')}\nShare,50%,42.5%,7.5%", {"?": None}),
    (RUN.replace("T", "T (both had 6)", 1), {"(both had 6)": None}),
    (RUN.replace("B", "B(PP)", 1), {"(pp)": None}),
    (f"results = {[*FORTY]}", {"=": None}),
    *((RUN.replace("T", sign), {sign: "Tie"}) for sign in (";", '""', "[]", "/", ".")),
    (each("{w} [B]", " "), {"[b]": None}),
    (FORTY.replace("T", "X"), {"x": "Tie"}),
    (TABLE.replace("T", "Push"), {"push": "Tie"}),
    (TABLE.replace("T", "none"), {"none": "Tie"}),
    (TABLE.replace("T", ""), {"": "Tie"}),
    (",".join(FORTY).replace("T", ""), {"": "Tie"}),
    (each("{W}").replace("Banker", "Bankr", 3), {"bankr": "Banker"}),
    (RUN.replace("B", "B(N)", 2), {"(n)": None}),
    (f"{' '.join(A)} lunch {' '.join(B)}", {"lunch": None}),
    (tens("{}", "{}  <- B is hot"), {"<- b is hot": None}),
    (FORTY.translate(str.maketrans("BPT", "012")), {"0": "Banker", "1": "Player", "2": "Tie"}),
]


@pytest.mark.parametrize(("text", "labels"), UNKNOWN_SYMBOLS, ids=range(len(UNKNOWN_SYMBOLS)))
def test_an_unknown_symbol_is_asked_about(text, labels):
    assert question_about(text).symbols == [*labels]
    assert winners(read(text, labels=labels)) == FORTY


def running_tally(coups):
    rows = (f"{n},{coups[:n].count('P')},{coups[:n].count('B')}" for n in range(1, len(coups) + 1))
    return "\n".join(["Coup,Player,Banker", *rows])


LAYOUTS = [
    (running_tally(FORTY), "They are a running tally"),
    (
        beside(f"Ann\n{each('{w}', coups=A)}", f"Bob\n{each('{w}', coups=B)}"),
        "Each column is a shoe",
    ),
    ("\n".join(f"{n + 1}. {A[n]}    {n + 21}. {B[n]}" for n in range(20)), "Each column is a shoe"),
    (beside(each("{n},{w}", coups=A), each("{n},{w}", coups=B, first=21)), "Each column is a shoe"),
    ("\n".join(FORTY[n : n + 4] for n in range(0, 40, 4)), "Along the rows"),
    ("Ann,Bob\n" + each("B,{w}"), "Only column 2"),
    ("n,bet\n" + each("{n},{w}"), "Only column 2"),
    ("Result,Result 2\n" + each("{w},B"), "Only column 1"),
    ("Runde;Sieger\n" + each("{n};{w}"), "Only column 2"),
    ("Player,Banker,Who\n" + each("{p},{b},{w}"), "Go by the hands or ticks"),
    (beside(TABLE, "\n,,Player,20\n,,Banker,18"), "The totals are wrong"),
    (beside(TABLE, "\n,,Best,P"), "Only column 2"),
    (tens("Ann: {}", "Bo: {}", "Cy B: {}", "Di: {}"), "Count as coups"),
]


@pytest.mark.parametrize(("text", "answer"), LAYOUTS, ids=range(len(LAYOUTS)))
def test_a_layout_that_could_only_be_guessed_is_asked_about(text, answer):
    question = question_about(text)
    assert f"({answer[0].lower()}{answer[1:]})" in str(question)
    assert winners(read(text, **question.answers[answer])) == FORTY


def coded(coups, digits):
    key = ", ".join(f"{digit} = {NAME[w]}" for w, digit in zip("PBT", digits, strict=True))
    return key, " ".join(coups.translate(str.maketrans("PBT", digits)))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("\n".join(coded(A, "120")), "\n".join(coded(B, "012"))),
        ("\n".join(coded(A, "120")[::-1]), "\n".join(coded(B, "012")[::-1])),
        (" ".join(A), "\n".join(coded(B, "BPT"))),
        (
            "Player,Banker\n" + each("{p},{b}", coups=A),
            "Banker,Player\n" + each("{b},{p}", coups=B),
        ),
    ],
    ids=["keys above", "keys below", "a key that swaps the letters", "headers"],
)
def test_a_second_key_or_header_begins_a_second_record(first, second):
    text = f"{first}\n{second}"
    line = question_about(text).second_part
    assert line == first.count("\n") + 2
    parts = [read(text, skip=range(line, 99)), read(text, skip=range(1, line))]
    pooled = bl.read_coups(parts)
    assert (winners(pooled), list(pooled.shoe_starts)) == (FORTY, [0, 20])


@pytest.mark.parametrize(
    "text",
    [
        "Player ||||||\nBanker |||||\nTie |",
        "Player: 20\nBanker: 17\nTie: 3",
        "Banker Player Tie\n17 20 3",
        "Banker,Player,Tie\n4,5,1",
        "B2 P2 B1 P2 B1 P3",
        "B x2, P x2, B, P x2",
        "2 Banker\n2 Player\n1 Banker\n2 Player\n1 Banker",
    ],
)
def test_a_tally_is_never_taken_for_coups(text):
    with pytest.raises(ValueError, match="Cannot read"):
        read(text)


@pytest.mark.parametrize(
    "name", ["totals on a line", "totals down the page", "totals above", "totals underneath"]
)
def test_totals_are_compared_with_the_count(name):
    text = FORTY_COUPS[name]
    assert any("agree with the count" in note for note in read(text).notes)
    before, _, after = text.rpartition("17")
    assert re.search(
        "say .*Banker 18.* come to .*Banker 17", question_about(f"{before}18{after}").doubt
    )


@pytest.mark.parametrize(
    "text",
    [
        "Player,Banker\n" + each("{p},{b}", coups="PBBPB") + "\n2,3",
        "Player,Banker\n" + each("{p},{b}", coups="PBBP") + "\n\n2,3",  # wrong by one, but apart
        "Hand,Player,Banker\n" + each("{n},{p},{b}", coups="PBBPP") + "\n,2,3",
        "Player,Banker,Winner\n" + each("{p},{b},{w}", coups="PBBPB") + "\n2,3,",
    ],
)
def test_a_last_row_that_may_be_the_wins_is_asked_about(text):
    assert question_about(text).lines == [7]
    assert len(read(text, skip={7: False})) == len(read(text, skip=7)) + 1


def test_a_spreadsheets_error_is_not_a_remark():
    assert question_about(TABLE.replace("\n7,", "\n#REF!,")).lines == [8]


def test_what_is_passed_over_is_noted_with_its_place():
    seen = read(f"Our table\nX = Tie\n{A.replace('T', 'X')}\n# lunch\n{B}\nnonsense", skip=6)
    assert seen.notes == (
        "By its key, it read 'x' as Tie.",
        "Passed over as a title: line 1 ('Our table').",
        "Passed over as a key: line 2 ('X = Tie').",
        "Passed over as a remark: line 4 ('# lunch').",
        "Skipped, as asked: line 6.",
    )


@pytest.mark.parametrize("form", ["{W}", "{n}. {W}", "{n},{W},"])
def test_the_middle_and_the_foot_of_a_long_file(form):
    coups, header = FORTY * 100, "Coup,Winner,\n" if "," in form else ""
    foot = ",Player,2000\n,Banker,1700\n,Tie,300\nB = Banker"
    half = each(form, coups=coups[:2000]), each(form, coups=coups[2000:], first=2001)
    seen = read(f"{header}{half[0]}\n# Banker is ahead\n{half[1]}\n\n{foot}")
    assert winners(seen) == coups
    assert any("agree" in note for note in seen.notes)


def test_shoes_and_slips_in_the_middle_of_a_long_table():
    rows = ("\n".join([each("{n},{p},{b},{W}")] * 50)).split("\n")
    rows[1001] = "2,3,seven,Banker"
    seen = read("\n".join(["Coup,Player,Banker,Winner", *rows]))
    assert (winners(seen), list(seen.shoe_starts)) == (FORTY * 50, [*range(0, 2000, 40)])
    assert [finding.line for finding in seen.audit()] == [1003]
    assert set(seen.values(bl.player.total)) == {3, 6, 8}


def test_a_class_pools_its_files(tmp_path):
    (tmp_path / "ann.txt").write_text(f"Ann's shoe\n{A}")
    (tmp_path / "bo.csv").write_text("player,banker,winner\n7,5,B\n,,\n3,3,T\n4,,")
    (tmp_path / ".DS_Store").write_bytes(bytes(99))
    (tmp_path / "work.ipynb").write_text("{}")
    for files in (tmp_path, str(tmp_path), [tmp_path / "ann.txt", tmp_path / "bo.csv"]):
        with pytest.warns(UserWarning, match=r"bo\.csv: Left out"):
            seen = bl.read_coups(files)
        assert (winners(seen), list(seen.shoe_starts)) == (A + "BT", [0, 20])
        assert all(note.startswith(("ann.txt: ", "bo.csv: ")) for note in seen.notes)
        assert seen.audit()[0].place == "bo.csv: line 2"
    (tmp_path / "cy.txt").write_text("Player: 20\nBanker: 17")
    (tmp_path / "di.txt").write_text("")
    with pytest.raises(ValueError, match=r"Cannot read cy\.txt.*\nCannot read di\.txt"):
        bl.read_coups(tmp_path)
    with pytest.warns(UserWarning, match="same coups as 'ann.txt'"):
        assert len(bl.read_coups([tmp_path / "ann.txt"] * 2)) == 40
    with pytest.raises(ValueError, match="Read each by itself"):
        bl.read_coups(tmp_path, skip=1)
    with pytest.raises(ValueError, match="no files"):
        bl.read_coups([])


@pytest.mark.parametrize(("letters", "encoding"), [("庄闲和", "gbk"), ("莊閒和", "big5")])
@pytest.mark.parametrize("between", ["", "\r\n", "，"])
def test_an_old_encoding_is_read_or_its_guess_is_announced(letters, encoding, between):
    saved = between.join(FORTY.translate(str.maketrans("BPT", letters))).encode(encoding)
    try:
        assert winners(bl.read_coups(io.BytesIO(saved))) == FORTY
    except ValueError as refusal:
        assert re.search("was guessed to be .* with encoding=", str(refusal))
    assert winners(bl.read_coups(io.BytesIO(saved), encoding=encoding)) == FORTY
