"""The manual's pictures of a handheld on cells."""

from tests.rig.cells import leave_alone, on_cells, run_down


def batteries(player):
    for millivolts in (3800, 3350, 2950):
        run_down(player, millivolts)
        leave_alone(player, 25_000)
        yield player.board.display.pixels()


def sheets():
    return {"batteries": list(batteries(on_cells()))}
