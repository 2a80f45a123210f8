"""Three, two, one. On a chain it ends at the same moment everywhere, and covers the saves."""

from handheld.network import COUNTDOWN_MS
from handheld.ui import font, lights
from handheld.ui.inputs import TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_TICK_MS = COUNTDOWN_MS // 12
_PATIENCE_MS = 5000  # after which a reveal that never came is left to the other screens


def run(ui: "Ui") -> "Flow[None]":
    cue, skipped = ui.node.cue, False
    may_skip = not ui.node.is_chained()  # or a quick player could move on before the rest had seen
    ui.drop_input()
    while cue.event:
        left = cue.at - ui.now()
        if ((left <= 0 or skipped) and ui.table.count >= cue.event) or left < -_PATIENCE_MS:
            return
        ticks = max(1, min(12, (left + _TICK_MS - 1) // _TICK_MS))
        canvas = ui.page("Reveal ", "Any key:skip" if may_skip else "All together…")
        canvas.sprite(2, font.large(str((ticks + 3) // 4)))
        ui.glow(lights.arc(ticks, lights.WHITE))
        until = cue.at - (ticks - 1) * _TICK_MS if left > 0 else ui.now() + _TICK_MS
        key = yield from ui.read(until=until)
        skipped = skipped or (may_skip and key not in (None, TURN))
