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
