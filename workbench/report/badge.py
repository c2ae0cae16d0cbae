"""An SVG badge: how many ops a backend supports, and how many are faulty."""

from html import escape

from workbench.report.assessment import Assessment
from workbench.results.status import Grade
from workbench.text import printable

_PADDING = 7
_MEASURED, _CLAIMED = "#1a7f4b", "#66707a"


def badge_text(found: Assessment) -> str:
    """Such as "150/235 ONNX ops, 4 faulty, 19 faulty at the edge"."""
    tally = found.totals
    supported = f"{tally[Grade.SUPPORTED]}/{tally.total()} ONNX ops{' claimed' if found.column.claimed else ''}"
    return ", ".join([supported, *(f"{tally[grade]} {grade}" for grade in (Grade.FAULTY, Grade.EDGE) if tally[grade])])


def badge_svg(found: Assessment) -> str:
    column = found.column
    name, score = printable(column.name), badge_text(found)
    left, right = _width(name), _width(score)
    colour = _CLAIMED if column.claimed else _MEASURED
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20" role="img">
  <title>{escape(name)}: {score}</title>
  <rect width="{left + right}" height="20" rx="3" fill="{colour}"/>
  <path d="M{left} 0H3a3 3 0 0 0-3 3v14a3 3 0 0 0 3 3H{left}z" fill="#3b4148"/>
  <g fill="#fff" font-family="Verdana, 'DejaVu Sans', sans-serif" font-size="11">
    <text x="{_PADDING}" y="14" textLength="{left - 2 * _PADDING}">{escape(name)}</text>
    <text x="{left + _PADDING}" y="14" textLength="{right - 2 * _PADDING}">{score}</text>
  </g>
</svg>
"""


def _width(text: str) -> int:
    """An estimate, which `textLength` makes true in whatever font the reader has."""
    return 2 * _PADDING + sum(4 if letter in " ,./-fijlrt" else 10 if letter in "mwMW" else 7 for letter in text)
