"""Exact odds, as counts of equally likely throws."""


def ways(dice: list[int]) -> list[int]:
    """How many throws give each total, the lowest first, for dice with these numbers of faces."""
    counts = [1]
    for faces in dice:
        # With one more die, a total is reached from any of the `faces` totals just below it.
        window, widened = 0, []
        for entering, leaving in zip(counts + [0] * (faces - 1), [0] * faces + counts):
            window += entering - leaving
            widened.append(window)
        counts = widened
    return counts


def percent(count: int, throws: int) -> str:
    """To a tenth, in whole numbers, so that every Python rounds alike."""
    return "%d.%d%%" % divmod((2000 * count + throws) // (2 * throws), 10)


def share(count: int, throws: int) -> str:
    """As `percent`, but never 0.0% for what can happen, nor 100.0% for what can fail."""
    shown = percent(count, throws)
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown) if count < throws else shown
