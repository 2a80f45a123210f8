"""What a handheld says about its cells, unasked."""

from handheld.ui.canvas import Canvas, wrap


def low(charge: int) -> list[bytes]:
    text = "%d%% is left, which is one evening at most. Have three fresh AA cells at hand."
    return _page("⚠ Batteries low ", text % charge, "Any key:go on")


def flat_keeper() -> list[bytes]:
    text = "All that was shown is saved, but nothing more can be. Plug in USB, or change the cells."
    return _page("⚠ Batteries flat ", text, "Any key:look at the table")


def flat_copy() -> list[bytes]:
    text = "It has left the table, and nothing is lost. Plug in USB, or change the cells."
    return _page("⚠ Batteries flat ", text, "It will catch up by itself")


def _page(title: str, text: str, hints: str) -> list[bytes]:
    canvas = Canvas()
    canvas.title(title)
    for row, line in enumerate(wrap(text), 2):
        canvas.text(row, line)
    canvas.centre(7, hints)
    return canvas.pages()
