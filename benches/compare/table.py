"""Rows of the Markdown table, and the units that they are written in."""

from collections.abc import Callable, Iterable
from dataclasses import astuple, dataclass

HEADER = ["Work", "lexwalk", "Peer", "Ratio", "Goal", "Met"]


def line(cells: Iterable[str]) -> str:
    return "| " + " | ".join(" ".join(cell.replace("|", "\\|").split()) for cell in cells) + " |"


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    peer: str = ""
    ratio: str = ""
    goal: str = ""
    met: str = ""

    def __str__(self) -> str:
        return line(astuple(self))


def digits(value: float) -> str:
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def duration(seconds: float) -> str:
    return f"{digits(seconds)} s" if seconds >= 0.9995 else f"{digits(seconds * 1e3)} ms"


def token_rate(rate: float) -> str:
    return f"{digits(rate / 1e6)}M tokens/s"


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.0f} MB"


def verdict(is_met: bool) -> str:
    return "yes" if is_met else "**no**"


def gain(
    work: str, ours: str, peer: str, ratio: float, goal: float | None, aim: float | None
) -> Row:
    if goal is None:
        return Row(work, ours, peer, f"{digits(ratio)}x")
    wanted = f"{goal:g}x" + (f", aim {aim:g}x" if aim else "")
    return Row(work, ours, peer, f"{digits(ratio)}x", wanted, verdict(ratio >= goal))


def faster(
    work: str, ours: float, peer: float, goal: float | None, aim: float | None = None
) -> Row:
    """Compares two rates, in tokens a second."""
    return gain(work, token_rate(ours), token_rate(peer), ours / peer, goal, aim)


def smaller(
    work: str,
    ours: float,
    peer: float,
    goal: float | None,
    aim: float | None = None,
    unit: Callable[[float], str] = duration,
) -> Row:
    """Compares two times or sizes."""
    return gain(work, unit(ours), unit(peer), peer / ours, goal, aim)


def scores(work: str, ours: float, peer: float, most_lost: float | None) -> Row:
    """Compares two scores of at most 1, in points."""
    lead = 100 * (ours - peer)
    goal = () if most_lost is None else (f"-{most_lost:g} or more", verdict(lead >= -most_lost))
    return Row(work, f"{100 * ours:.1f}", f"{100 * peer:.1f}", f"{lead:+.1f}", *goal)
