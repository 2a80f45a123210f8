"""What the shell asks of a game's folder of screens. Each protocol is one module there.

They are imported by name, and `make lint` has mypy check each game's against these.
"""

from handheld.screens import catalog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    from handheld.drivers.ring import Colour
    from handheld.ui import Flow, Next, Task, Ui
    from handheld.ui.canvas import Canvas
    from tablecore.story import Story

    class Home(Protocol):
        HINTS: str

        def title(self, ui: Ui) -> str: ...

        def headings(self, ui: Ui) -> Sequence[str]:
            """Three, or four."""

        def row(self, ui: Ui, canvas: Canvas, row: int, character: Any) -> None:
            """The character is a `games.CHARACTER`."""

        def glow(self, ui: Ui, character: Any) -> Sequence[Colour]: ...

        def act(self, ui: Ui, humour: int) -> Flow[Next]:
            """After a Humour key."""

        def shift(self, ui: Ui, column: int) -> Flow[Next]:
            """After a long press of one: lose or gain some of what is under its heading."""

    class Menu(Protocol):
        def items(self, ui: Ui) -> list[tuple[str, Task]]: ...

    class News(Protocol):
        TOASTS: dict[str, str]  # what home says after each kind of event that has no screen

        def show(self, ui: Ui, story: Story) -> Flow[Next]:
            """An event of the game's, which need not be the latest."""

        def remind(self, ui: Ui, story: Story) -> Flow[None]:
            """At power-on, whatever of the last event must not go unread."""

    class Stage(Protocol):
        """Only a game that declares stages has one."""

        def run(self, ui: Ui) -> Flow[None]: ...


def home(game: str) -> "Home":
    module: Home = catalog.module(game + ".home")
    return module


def menu(game: str) -> "Menu":
    module: Menu = catalog.module(game + ".menu")
    return module


def news(game: str) -> "News":
    module: News = catalog.module(game + ".news")
    return module


def stage(game: str) -> "Stage":
    module: Stage = catalog.module(game + ".stage")
    return module
