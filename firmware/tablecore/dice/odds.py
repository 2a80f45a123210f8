"""Exact odds, as counts of equally likely throws."""


def ways(dice: list[int]) -> list[int]:
    """How many throws give each total, the lowest first, for dice with these numbers of faces."""
    counts = [0] * (1 + sum(dice) - len(dice))  # the one list, as a full heap has few long gaps
    counts[0] = totals = 1
    for faces in dice:
        # With one more die, a total is reached from any of the `faces` totals just below it.
        totals += faces - 1
        for total in range(1, totals):
            counts[total] += counts[total - 1]
        for total in range(totals - 1, faces - 1, -1):
            counts[total] -= counts[total - faces]
    return counts


def percent(count: int, throws: int) -> str:
    """To a tenth, in whole numbers, so that every Python rounds alike."""
    return "%d.%d%%" % divmod((2000 * count + throws) // (2 * throws), 10)


def share(count: int, throws: int) -> str:
    """As `percent`, but never 0.0% for what can happen, nor 100.0% for what can fail."""
    shown = percent(count, throws)
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown) if 0 < count < throws else shown
