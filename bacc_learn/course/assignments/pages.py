"""Pages for the teacher to print or send. Each is one file, with no script and nothing to fetch."""

import re
from functools import cache, lru_cache
from html import escape, unescape
from importlib.resources import files

_FORMULA = re.compile(r'<span class="bl-tex">(\$\$?)([^<]*?)\$\$?</span>')
_NOTHING_RUNS = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


@cache
def _style() -> str:
    return (files(__package__) / "pages.css").read_text(encoding="utf-8")


def page(title: str, body: str) -> str:
    """`title` is text, and `body` is markup."""
    body = _FORMULA.sub(lambda found: _mathml(found[2], found[1] == "$$"), body)
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_NOTHING_RUNS}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_style()}</style></head>"
        f"<body><main>{body}</main></body></html>"
    )


@lru_cache(maxsize=50_000)
def _mathml(tex: str, displayed: bool) -> str:
    from latex2mathml.converter import convert

    try:
        return str(convert(unescape(tex), display="block" if displayed else "inline"))
    except Exception:  # its errors share no base class, and the LaTeX is still worth reading
        return f"<code>{tex}</code>"


def question_block(number: int, note: str, body: str) -> str:
    """A numbered question, with a note such as its points at the right."""
    return (
        f'<section class="question"><b>{number}.</b><div>{body}</div>'
        f'<span class="note">{escape(note)}</span></section>'
    )
