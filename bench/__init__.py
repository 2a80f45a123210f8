"""Speed and memory targets. Each module here has `measure()`, which yields Figures."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    measure: str
    value: str
    target: str = ""
    met: bool | None = None  # None for a figure that is only reported, or had to be left out
    baseline: str = ""
