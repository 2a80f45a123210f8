"""Times clicks of the knob, from the last edge to the last byte on the display's bus."""

import itertools
import statistics
from dataclasses import dataclass

from tests.rig.chip.handheld import ChipPlayer

# From a brisk spin to single clicks, and all out of step with the firmware's polling. A shorter
# gap can end in the collection that follows a redraw, which `hurry` times.
_GAPS_MS = (43.3, 60.7, 43.3, 97.1, 311.9)
_REST_MS = 600


@dataclass(frozen=True)
class Click:
    ms: float
    display_bytes: int


class Stopwatch:
    def __init__(self) -> None:
        self.spins: dict[str, list[Click]] = {}
        self.new_pages: dict[str, list[Click]] = {}
        self.hurried: list[Click] = []
        self.rested: list[Click] = []
        self._gaps = itertools.cycle(_GAPS_MS)

    def spin(self, player: ChipPlayer, screen: str, clicks: int) -> None:
        """Clicks that stay on the page in view. Below 0 they go anticlockwise."""
        player.wait(min(_GAPS_MS))
        for _ in range(abs(clicks)):
            self.spins.setdefault(screen, []).append(self._click(player, clicks))

    def spin_and_rest(self, player: ChipPlayer, screen: str, clicks: int) -> None:
        """For a screen that draws more once the knob rests, which is timed apart."""
        player.wait(min(_GAPS_MS))
        for gap in itertools.islice(itertools.cycle(_GAPS_MS[:-1]), clicks):
            self.spins.setdefault(screen, []).append(self._click(player, 1, gap))
        self.rested.append(self._click(player, 1, _REST_MS))

    def turn_page(self, player: ChipPlayer, screen: str, way: int) -> None:
        """One click that replaces what is in view."""
        player.wait(min(_GAPS_MS))
        self.new_pages.setdefault(screen, []).append(self._click(player, way))

    def hurry(self, player: ChipPlayer, clicks: int) -> None:
        """Clicks at the worst moment: just as the redraw of the one before has ended."""
        for _ in range(clicks):
            player.settle()
            player.wait(min(_GAPS_MS))
            player.wait(player.board.turn(1, edge_ms=0.5) + 3)
            player.chip.run_until_asleep(timeout_ms=100)
            player.wait(1)
            self.hurried.append(self._click(player, 1))

    def _click(self, player: ChipPlayer, way: int, gap_ms: float = 0) -> Click:
        board = player.board
        received = board.display.bytes_received
        clicked = player.chip.now_ms + board.turn(1 if way > 0 else -1, edge_ms=0.5)
        player.wait(gap_ms or next(self._gaps))
        while board.drawn_at < clicked or board.drawn_at > player.chip.now_ms - 5:
            if player.chip.now_ms > clicked + 1000:
                raise RuntimeError(f"A click changed nothing on this screen:\n{player.screen()}")
            player.wait(5)
        return Click(board.drawn_at - clicked, board.display.bytes_received - received)


def spread(clicks: list[Click]) -> str:
    times = [click.ms for click in clicks]
    return f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms of {len(times)}"
