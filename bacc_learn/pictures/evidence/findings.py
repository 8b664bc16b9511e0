"""Pictures of records, audits and tests."""

from collections.abc import Mapping

from bacc_learn.pictures.kit import palette, svg
from bacc_learn.pictures.kit.grid import Sheet, Tile
from bacc_learn.pictures.kit.prose import bullets, paragraph
from bacc_learn.probability.inference.fit import fit_rows, fit_verdict, goodness_of_fit
from bacc_learn.records.audit import Audit
from bacc_learn.records.record import Record, summary
from bacc_learn.rules import tableau

ALARM = palette.DIVERGING[0]
LEVEL = 0.05
_HEADING = "font-weight:600;margin-top:0.7em;max-width:52em"
_WARNING = f"border-left:4px solid {palette.DIVERGING[1]};padding-left:0.5em;max-width:52em"


def record_html(record: Record) -> str:
    """What was read, then what the audit finds, and last the test and its conclusion."""
    fit, audit = goodness_of_fit(record), record.audit()
    warned = [part.with_file(warning) for part in record.parts for warning in part.warnings]
    (_, *header), *rows = fit_rows(fit)
    verdict, *findings = audit.inspection.report()
    if not audit and not audit.inspection.draws_checked():
        verdict = "The dealer's draws cannot be checked, since no cards were written down."
    return (
        paragraph(f"Read {summary(record)}.", _HEADING)
        + "".join(paragraph(f"⚠ {doubt}", _WARNING) for doubt in warned)
        + bullets(note for note in record.notes if note not in warned)
        + paragraph("Were the drawing rules followed?", _HEADING)
        + paragraph(verdict)
        + bullets(findings)
        + paragraph("Do the winners fit an honest six-deck shoe?", _HEADING)
        + svg.table(["winner", *header], rows)
        + paragraph(f"{fit_verdict(fit)}.")
        + paragraph(conclusion(fit.p_value), _HEADING)
    )


def conclusion(p_value: float) -> str:
    """A test's result in plain words.

    >>> conclusion(0.999).partition("farther, ")[2]
    'in all or nearly all records of this length.'
    """
    often = "less than once in 10,000 records"
    if p_value >= 0.995:
        often = "in all or nearly all records"
    elif p_value >= 0.0001:
        out_of = 100 if p_value >= 0.01 else 10_000
        often = f"in about {round(p_value * out_of):,} of every {out_of:,} records"
    why = f"An honest shoe gives counts this far out, or farther, {often} of this length."
    if p_value <= LEVEL:
        return f"These counts are evidence against an honest shoe. {why}"
    return f"These counts fit an honest shoe, though that does not prove it honest. {why}"


def audit_html(audit: Audit) -> str:
    verdict, *findings = audit.inspection.report()
    return paragraph(verdict, "font-weight:600") + bullets(findings)


def audit_sheet(counts: Mapping[tableau.Cell, tuple[int, int]]) -> Sheet:
    """Banker's rule, with how often each cell was broken out of how often it was reached."""
    return Sheet(
        "Coups that broke each cell of Banker's rule",
        [str(total) for total in tableau.TOTALS],
        ["stood" if third is None else str(third) for third in tableau.THIRDS],
        [
            [_audit_cell((total, third), *counts[total, third]) for third in tableau.THIRDS]
            for total in tableau.TOTALS
        ],
        row_title="Banker's total",
        column_title="Player's third card",
        cell_size=(3.4, 2.4),
        least_width=7 * len(f"of {max(reached for _, reached in counts.values())}"),
    )


def cell_name(cell: tableau.Cell) -> str:
    total, third = cell
    return f"Banker's {total} " + ("after Player stood" if third is None else f"against {third}")


def _audit_cell(cell: tableau.Cell, broken: int, reached: int) -> Tile:
    if not reached:
        return Tile("?", palette.PAPER, f"{cell_name(cell)}: not seen yet.", ("dim",))
    sentence = f"{cell_name(cell)}: seen in {reached:,}, and played wrongly in {broken:,}."
    if not broken:
        return Tile(f"✓\n{reached}", palette.SEQUENTIAL[1], sentence)
    fill = palette.diverging(-0.4 - 0.6 * broken / reached)
    return Tile(f"✗ {broken}\nof {reached}", fill, sentence)
