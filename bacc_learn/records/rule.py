"""The one rule by which a record is read.

Results are a regular block: a headed table, or lines of one form. Inside the block, every symbol
has one known meaning, or we ask. Outside it, a line with nothing like a result is passed over with
a note. Any other line is set aside only if it is plainly a total or a key, and otherwise we ask.
A file has at most one key and one order of columns. Totals must agree with the count, or we ask.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from bacc_learn.probability.core.columns import Codes, Column, combine
from bacc_learn.records.draft import Answers, Draft, NoCoups, some
from bacc_learn.records.export import TOTALS
from bacc_learn.records.headings import WINNER, is_opinion, read_heading
from bacc_learn.records.lines import REMARK, SAYS_TOTAL, Line, key_in, split_start, totals_in
from bacc_learn.records.rows import Mask, ParsedRows, each, most, number_in
from bacc_learn.records.spelling import RESULT_OF, TICKS, or_unread, quoted, tidy

NOTHING_FOUND = "Found no coups. Write the winners one by one, not a summary: B P P B T."

_WITHDRAWN = (  # what a note may say of a row that is no coup
    r"^(most|mode|best|overall|totals?|average)\b|(n.?t|not) count|cross.* out|\b(e\.g|example"
    r"|practice|void|cancel|misdeal|re-?deal|ignore|mistake|error|oops|duplicate|twice|delete"
    r"|remove|exclude|skip|(in)?valid|discard|scratch)"
)
_COUNTS = r"(^|,)(count|times|freq|tally|in a row|runs?\b|streak|length)"  # several coups to a row


class Block:
    """Finds the block of results among some rows, and fills a draft with its coups or questions."""

    def __init__(self, rows: ParsedRows, draft: Draft) -> None:
        self.rows, self.table, self.draft = rows, rows.table, draft
        self.found = rows.sizes > 0  # the rows that have a known result
        places = np.flatnonzero(self.found)
        self.first, self.last = (int(places[0]), int(places[-1])) if len(places) else (0, -1)
        seen = self.found.cumsum(dtype=np.int32)  # examples and summaries stand at the ends
        self.is_at_an_end = (seen <= 3) | (seen > len(places) - 4)
        self.one_a_line = 2 * np.count_nonzero(rows.sizes == 1) >= rows.sizes.sum()
        self.unknown: dict[str, int] = {}  # symbols in the block, and the first line of each
        self.doubts: dict[int, str] = {}  # lines outside it that are like results
        self.totals: dict[int, dict[str, int]] = {}
        for line, cells in self.table.above:
            if not self._set_aside(line, text := ",".join(cells), totals_in(tidy(text))):
                self._pass_or_doubt(line, text)
        self.odd = self._of_another_form() | self._under_a_doubtful_title() | self._odd_in_a_table()
        self.inside = self.found & ~self.odd & ~rows.has_unknown
        for place in np.flatnonzero(~self.inside).tolist():
            self.inside[place] = self._is_inside(place)
        self._take_coups(np.flatnonzero(self.inside))

    def _of_another_form(self) -> Mask:
        """The rows that are not written as most are."""
        rows, said, sizes = self.rows, self.rows.said, self.rows.sizes
        odd = self._differs(lambda line: line.form) & each(said, lambda line: line.form)
        odd |= each(said, lambda line: line.unknown and is_opinion(line.unknown[0]))
        if not (self.table.header or rows.hands):
            odd |= self._differs(lambda line: line.spelling) & self.is_at_an_end & ~rows.in_step
        for n in range(1, len(odd))[-6:]:  # the headings of some totals
            odd[n] |= sorted(tidy(rows.text(n)).split(",")) == ["banker", "player", "tie"]
        if self.one_a_line:
            odd |= (sizes > 1) | (rows.in_step != rows.is_numbered)
            gaps = np.flatnonzero(np.diff(rows.lines) > 1)
            if len(gaps) == 1 and gaps[0] > max(2, len(sizes) - 5) and not rows.is_numbered:
                odd[gaps[0] + 1 :] = True  # a few rows set apart, at the foot
        elif self.first < self.last:  # a short line may end a run that was wrapped, but no more
            wraps = np.append(False, (np.diff(rows.lines) == 1) & self.found[:-1])
            wraps &= each(said, lambda line: not line.unknown and len({*line.results}) < 3)
            wraps[self.last] &= not self._may_be_initials(self.last)
            odd |= ~wraps & (sizes <= (3 if sizes.max() > 6 else 1))
            odd |= (rows.numbers >= 0) & ~rows.in_step
        return np.asarray(odd)

    def _may_be_initials(self, place: int) -> bool:
        """A line such as "BP" plainly ends a run only under two full lines of joined letters."""
        *above, text = (self.rows.text(n) for n in range(max(0, place - 2), place + 1))
        is_wrapped = len(above) == 2 and len(above[0]) == len(above[1]) and "".join(above).isalpha()
        return bool(re.fullmatch("[bpt]{2,3}", tidy(text))) and not is_wrapped

    def _differs(self, part: Callable[[Line], object]) -> Mask:
        """The rows in which some part is not what it is beside most results."""
        said, weights = self.rows.said, Counter[object]()
        for line, times in zip(said.values, self.rows.times, strict=True):
            weights[part(line)] += times * len(line.results)
        half = weights.total() / 2
        return each(said, lambda line: weights[part(line)] <= half)

    def _under_a_doubtful_title(self) -> Mask:
        """Results under "My guesses" may not be coups. Under a later title, they may be a copy."""
        rows, doubtful = self.rows, np.zeros(len(self.found), bool)
        is_a_title = ~self.found[:-1] & self.found[1:] & ~rows.is_remark[:-1]
        for place in np.flatnonzero(is_a_title).tolist():
            title = tidy(rows.text(place))
            is_later = place > self.first and not (self.one_a_line or rows.is_numbered)
            is_later = is_later and not split_start(title).new_shoe and title != tidy(rows.text(0))
            is_doubtful = is_later or (is_opinion(title) and re.fullmatch(r"[^\d,;]{,25}", title))
            is_plain = key_in(title) or title.startswith("(") or read_heading(title) == WINNER
            if is_doubtful and rows.line(place).form and not is_plain:
                doubtful[place + 1 :] |= np.logical_and.accumulate(self.found[place + 1 :])
        return doubtful

    def _odd_in_a_table(self) -> Mask:
        """Rows that a note withdraws, or end rows that differ from the rest in having numbers."""
        rows, table, odd = self.rows, self.table, np.zeros(len(self.found), bool)
        if not rows.others:
            return odd
        named = [n for n in rows.others if n == 0 or table.heading(n)]
        odd[[place for n, place in table.cells_with(_WITHDRAWN) if n in named]] = True
        for n in (n for n in named if re.search(_WITHDRAWN, tidy(table.heading(n)))):  # "Void?"
            odd |= table.codes[n] != np.bincount(table.codes[n]).argmax()
        columns = [] if rows.is_numbered else [*map(table.column, named)]
        for column in [*columns, rows.said] if rows.hands else columns:
            has = each(column, lambda v: v.symbols if isinstance(v, Line) else v[:1].isdecimal())
            differs = self.found & (has != most(has[self.found])) & (len(odd) > 5)
            odd |= differs & self.is_at_an_end & (differs[3:-4].sum() < len(odd) / 50)
        keys = [key_in(tidy(rows.text(n))) for n in range(len(odd))[-2:] if table.header]
        odd[-2:] |= len(keys) == 2 and all(keys) and keys[0] != keys[1]  # "B,Banker", "P,Player"
        if rows.hands:  # rows that were made ready hold zeros, or a formula's "Tie"
            is_zero = [each(hand, lambda cell: cell in ("", "0")) for hand in rows.hands.values()]
            is_zero += [each(rows.said, lambda line: line.results in ("", "T"))]
            ready = np.logical_and.accumulate(np.all(is_zero, axis=0)[::-1])[::-1]
            odd |= ready & (1 < (ready & self.found).sum() < self.found.sum())
        return odd

    def _is_inside(self, place: int) -> bool:
        """Judge a row that is not plainly coups."""
        rows = self.rows
        line, text, said = int(rows.lines[place]), rows.text(place), rows.line(place)
        is_counted = rows.is_numbered and rows.in_step[place] and not rows.is_remark[place]
        if self.draft.skip.get(line) is False:
            rows.sizes[place] = max(rows.sizes[place], len(said.results))
            return True
        if not rows.is_remark[place] and self._is_a_header(place):
            return False
        if not is_counted and self._set_aside(line, text, self._totals_in(place)):
            return False
        if self.found[place] and not self.odd[place]:
            return True
        hands = (hand.values[hand.codes[place]] for hand in rows.hands.values())
        is_illegible = not said.symbols and None in hands
        if is_illegible or (self.found[place] and (self.table.header or place > self.first)):
            self.doubts[line] = text
        elif not self.found[place] and (is_counted or self._stands_for_a_result(place)):
            return True
        else:
            self._pass_or_doubt(line, text)
        return False

    def _stands_for_a_result(self, place: int) -> bool:
        """Is a row with no known result where one would be? Then we ask what it means."""
        rows, said = self.rows, self.rows.line(place)
        is_next = place == self.last + 1 and rows.lines[place] == rows.lines[self.last] + 1
        is_between = self.one_a_line and self.first < place < self.last
        if not said.symbols:
            is_filled = self.table.codes[: len(self.table.header), place].any()
            return bool(is_filled and (is_between or (is_next and rows.hands)))
        if re.fullmatch(r"[-:|=_, ]{4,}", rows.text(place)) and not is_between:  # a ruled line
            return False
        is_repeated = rows.times[rows.said.codes[place]] > 2 or self.last < 0 < len(rows.lines) - 3
        if len(said.unknown) <= 1 and (self.table.header or is_repeated):
            return True
        if is_between:
            return rows.text(place) != rows.text(0)  # but not the title again
        return bool(self.one_a_line and (said.is_coded or (is_next and len(said.unknown) == 1)))

    def _set_aside(self, line: int, text: str, totals: dict[str, int]) -> bool:
        """Pass over a line if it is plainly a remark, a key, totals or the start of a shoe."""
        start, is_in_a_table = split_start(text), self.table.header and line > self.table.lines[0]
        if re.match(REMARK, text.lower()):
            self.draft.passed[line] = "remark", text
        elif key_in(start.rest) and not (is_in_a_table and "=" not in text):
            self.draft.passed[line] = "key", text
        elif totals:
            self.draft.passed[line], self.totals[line] = ("totals", text), totals
        elif start.new_shoe and not self.draft.grammar.is_like_a_result(start):
            self.draft.passed[line] = "new shoe", text
        return line in self.draft.passed

    def _pass_or_doubt(self, line: int, text: str) -> None:
        if self.draft.grammar.is_like_a_result(split_start(text)):
            self.doubts[line] = text
        else:
            self.draft.passed[line] = "title", text

    def _totals_in(self, place: int) -> dict[str, int]:
        """Totals in words, or as numbers under the headings Player, Banker and Tie."""
        row, roles, text = self.table.row(place), self.table.roles, tidy(self.rows.text(place))
        is_labelled = SAYS_TOTAL.search(text) or text.startswith("wins")
        under = {r: number_in(row[roles[r]]) for r in (*TICKS, *TOTALS.values()) if r in roles}
        if min(under.values(), default=-1) >= 0 and (is_labelled or sum(under.values()) > 18):
            return {role.partition("_")[0].title(): n for role, n in under.items()}
        counts = totals_in(text) or totals_in((start := split_start(text)).bare or start.rest)
        # Among single results, "Banker 8" may be a coup that Banker won with 8.
        is_a_score = self.one_a_line and len(counts) == 1 and max(counts.values()) < 10
        return {} if is_a_score and not (is_labelled or self.is_at_an_end[place]) else counts

    def _is_a_header(self, place: int) -> bool:
        """The same headings again are passed over, but a file has only one order of columns."""
        row, table, line = self.table.row(place), self.table, int(self.rows.lines[place])
        headings, roles = [*map(read_heading, row)], table.roles
        has_a_number = re.search(r"[\[\d]", row[0]) or any(map(str.isdecimal, row))
        has_headings = WINNER in headings if "winner" in roles else sum(map(bool, headings)) > 1
        if has_a_number or not has_headings:
            return False
        has_moved = (headings[n] != read_heading(table.heading(n)) for n in roles.values())
        if table.header and any(has_moved):
            self._ask_to_split(line, "a different header")
        self.draft.passed[line] = "heading", ""
        return True

    def _take_coups(self, places: Codes) -> None:
        rows, draft, lines = self.rows, self.draft, self.rows.lines[places]
        said, sizes = Column(rows.said.codes[places], rows.said.values), rows.sizes[places]
        for one, times in zip(said.values, np.bincount(said.codes).tolist(), strict=False):
            for symbol, n in one.symbols.items():
                draft.symbols[symbol] += n * times
        has_unknown = rows.has_unknown[places]
        for place in places[has_unknown].tolist():
            for symbol in rows.line(place).unknown:
                self.unknown.setdefault(symbol, int(rows.lines[place]))
        runs = each(said, lambda one: one.results, object)
        runs[(sizes > 0) & each(said, lambda one: not one.results)] = "?"  # the hands will tell
        # Rows with no result are left out. But in a record with no ties, they may be the ties.
        gaps = (sizes == 0) & each(said, lambda one: not one.symbols) & (places < self.last)
        if (meaning := draft.grammar.results.get("", "")) in TICKS.values():
            runs[gaps], sizes[gaps] = meaning[0], 1
        if gaps.any() and (meaning or not (rows.hands or len(runs) < 8 or "T" in runs)):
            draft.symbols[""] += int(gaps.sum())
            self.unknown |= {} if meaning else {"": int(lines[gaps][0])}
        draft.left_out += lines[(sizes == 0) & ~has_unknown].tolist()
        letters = "".join(runs.tolist()).encode().translate(bytes.maketrans(b"PBT?", b"\0\1\2\3"))
        names = [*TICKS.values(), ""] if 3 in letters else [*TICKS.values()]
        draft.written["winner"] = Column(np.frombuffer(letters, np.uint8), names)
        coups = places.repeat(sizes)
        for role, hand in rows.hands.items():
            if None in hand.values:
                hand = combine(or_unread, [hand, self.table.column(self.table.roles[role])])
            draft.written[role] = Column(hand.codes[coups], hand.values)
        draft.lines = rows.lines[coups]
        draft.shoe_starts += coups.searchsorted(self._shoe_starts(places)).tolist()

    def _shoe_starts(self, places: Codes) -> Codes:
        """By the shoe's column, or by name, or where the numbering restarts, or one to a line."""
        rows, numbers = self.rows, self.rows.numbers[places]
        if "shoe" in self.table.roles:
            names = self.table.codes[self.table.roles["shoe"], places]
            named = np.flatnonzero(names)  # a blank means the same shoe as above
            return np.asarray(places[named[1:][np.diff(names[named]) != 0]])
        marks = [line for line, (kind, _) in self.draft.passed.items() if kind == "new shoe"]
        is_a_mark = np.isin(rows.lines, marks) & ~self.inside
        starts = np.flatnonzero(is_a_mark | each(rows.starts, lambda start: start.new_shoe))
        if self.one_a_line or (len(places) > 1 and numbers[1] - numbers[0] > 1):
            restarts = (numbers[1:] == 1) & (numbers[:-1] > 1) & rows.is_numbered
            return np.append(starts, places[1:][restarts])
        return starts if (starts > self.first).any() else places

    def ask(self) -> None:
        """Put into the draft all that is still in doubt, now that the winners are known."""
        draft = self.draft
        self._ask_about_the_key()
        if not (draft.shoes or draft.columns.keys() & {"winner", *TICKS}):
            self._ask_about_the_columns()
        if draft.questions:  # the other doubts may go with these
            return
        others = len(self.doubts) + sum(kind == "title" for kind, _ in draft.passed.values())
        is_prose = others > len(draft.lines) + 10 and not most(self.found) and not most(self.inside)
        if is_prose or not (len(draft.lines) or self.doubts or self.unknown):
            raise NoCoups(NOTHING_FOUND)
        if 2 < len(draft.lines) < 30 and not self.rows.is_numbered:  # a last row may be the wins
            wins, line = draft.count(0, -1), int(draft.lines[-1])
            last = [texts[codes[-1]] for codes, texts in map(draft.column, TOTALS.values())]
            if last == [str(wins["Player"]), str(wins["Banker"])] and line not in draft.skip:
                self.doubts[line] = self.rows.text(self.last)
        if symbols := [*self.unknown]:
            lines = sorted({*self.unknown.values()})
            named = some([quoted(symbol) if symbol else "an empty place" for symbol in symbols])
            labels = ", ".join(f"{symbol!r:.80}: ..." for symbol in symbols[:8])
            doubt = f"What is meant by {named} on {draft.place(*lines)}?"
            fix = "Write just each coup's winner, or head the columns. If a symbol always means "
            fix += f"one thing, add labels={{{labels}}} with 'Player', 'Banker', 'Tie' or None"
            draft.ask(doubt, fix, {}, lines=lines, symbols=symbols)
        if lines := sorted(self.doubts):
            doubt = f"There is something like a result on {draft.place(*lines)}, but it may not be "
            doubt += f"a coup like the others: {quoted(self.doubts[lines[0]])}."
            fix = "Put # before what is not coups, or write it like the others"
            ways = {"Leave out": True, "Count as coups": False}
            answers = {way: draft.skipping(dict.fromkeys(lines, ways[way])) for way in ways}
            draft.ask(doubt, fix, answers, lines=lines)
        if self.totals and not draft.questions:
            self._compare_totals()

    def _ask_about_the_key(self) -> None:
        key, lines = dict[str, tuple[int, str]](), self.draft.lines
        for line, symbol, meaning in self.rows.key:
            first_line, first_meaning = key.setdefault(symbol, (line, meaning))
            is_below = (lines < first_line).any()  # then each key is under its coups
            if meaning != first_meaning:
                start = int(lines[lines > first_line].min(initial=line)) if is_below else line
                self._ask_to_split(start, "a second key")
            elif RESULT_OF.get(symbol, meaning) != meaning and is_below and (lines > line).any():
                self._ask_to_split(line, "a second key")

    def _ask_to_split(self, line: int, what: str) -> None:
        doubt = f"A part with {what} begins at {self.draft.place(line)}. A file may have only one."
        skips = f"skip=range({line}, {self.rows.lines.max() + 1}) and skip=range(1, {line})"
        fix = f"Save each part as a file; or read them with {skips}, and pool: read_coups([a, b])"
        if not self.draft.questions:
            self.draft.ask(doubt, fix, {}, lines=[line], second_part=line)

    def _ask_about_the_columns(self) -> None:
        """One column must say who won, one coup to a row, and nothing beside it may say so too."""
        table, columns, beside = self.table, self.table.of_results, self._beside_the_table()
        rivals = [tidy(table.heading(n)) for n in columns if n in self.rows.others]
        if "winner" in table.roles:  # then only a heading such as "Result 2" is a rival
            rivals = [name for name in rivals if re.search("winn|result|outcome", name)]
        names = [*filter(None, table.header)]
        has_counts = len(names) < 4 and re.search(_COUNTS, tidy(",".join(names)))
        if has_counts and len(table.lines) < 5:
            raise NoCoups(NOTHING_FOUND)
        if not (has_counts or beside or not all(map(is_opinion, rivals)) or self._is_a_grid()):
            return
        answers: Answers = {} if table.header else {"Along the rows": {"shoes": "rows"}}
        answers |= {"Each column is a shoe": {"shoes": "columns"}}
        answers = answers if beside or len(columns) != 1 else {}
        answers |= {f"Only column {n + 1}": {"columns": {"winner": n + 1}} for n in columns[:6]}
        if table.roles.keys() - {"winner", "shoe"}:
            answers["Go by the hands or ticks"] = {"columns": {"winner": None}}
        doubt = f"{beside}Which column says who won, one coup to a row? Which way do results run?"
        fix = "Keep the winners alone under the heading Winner, or under Shoe 1, Shoe 2 and so on"
        self.draft.ask(doubt, fix, answers, columns=[n + 1 for n in columns])

    def _is_a_grid(self) -> bool:
        """Are lines with no header narrow, or in columns that have other things or names?"""
        width, height = self.rows.sizes[self.inside].max(initial=0), np.count_nonzero(self.inside)
        kind, title = self.draft.passed.get(int(self.rows.lines[self.first - 1]), ("", ""))
        above = title if self.first and kind == "title" else ""
        names, cells = (re.split("[,;\t]", text) for text in (above, self.rows.text(self.first)))
        is_named = len(names) == len(cells) > 1 or 1 < len(above.split()) == width < height
        is_named = is_named and not above[-1].isdecimal()
        has_more = len(self.table.of_results) == 1 and most(self.rows.has_unknown & self.found)
        has_more = has_more and not self.totals
        is_a_grid = 1 < width < min(5, height) or is_named or (has_more and self.one_a_line)
        return bool(is_a_grid) and not self.table.header

    def _beside_the_table(self) -> str:
        """Cells under no heading are outside the block. This tells of any that are like results."""
        table, grammar = self.table, self.draft.grammar
        margin = [n for n in self.rows.others if not table.heading(n)]
        for place in np.flatnonzero(self.inside & table.codes[margin].any(axis=0)).tolist():
            line, row = int(table.lines[place]), table.row(place)
            text = "" if line in self.draft.skip else tidy(",".join(row[n] for n in margin))
            spills = self.rows.hands and grammar.hand(row[-1])
            if counts := totals_in(text):
                self.totals[line] = counts
            elif spills or (grammar.line(text).results and not key_in(text)):
                return f"On {self.draft.place(line)}, {quoted(text)} stands under no heading. "
        return ""

    def _compare_totals(self) -> None:
        """Totals may be of the whole sheet, or of the shoe or the part next to them."""
        draft, size, wrong = self.draft, len(self.draft.lines), {}
        places = np.sort(draft.lines).searchsorted([*self.totals]).tolist()
        parts, shoes = (sorted({0, size, *edges}) for edges in (places, draft.shoe_starts))
        whole, next_to = draft.count(), defaultdict(list)
        for start, end in {*pairwise(parts), *pairwise(shoes)}:
            for edge in (start, end):
                next_to[edge].append(draft.count(start, end))
        for (line, said), at in zip(self.totals.items(), places, strict=True):
            ours = min([whole, *next_to[at]], key=lambda n: sum(abs(n[k] - said[k]) for k in said))
            if any(ours[k] != said[k] for k in said):
                wrong[line] = [", ".join(f"{k} {one[k]:,}" for k in said) for one in (said, ours)]
        if lines := [*wrong]:
            written, counted = wrong[lines[0]]
            doubt = f"The totals on {draft.place(*lines)} say {written}, but the coups written "
            doubt += f"down come to {counted}. Is a coup missing, or written twice?"
            answer = draft.skipping({n: n in draft.passed for n in lines})  # but keep coups beside
            draft.ask(doubt, "Correct the wrong one", {"The totals are wrong": answer}, lines=lines)
        else:
            draft.notes.append(f"The totals on {draft.place(*self.totals)} agree with the count.")
