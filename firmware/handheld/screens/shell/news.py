"""Shows what an event did."""

from handheld.screens.shell import games
from handheld.screens.shell.results import is_latest, is_ours, offer_undo, retell
from tablecore import kinds
from tablecore.common.rolls.facts import PrivateRoll, Roll
from tablecore.story import Telling
from tablecore.words import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.events import Event

_TOASTS = {
    "undo": "Undone",
    "correct": "Corrected",
    "new_evening": "A new evening",
    "end_scene": "The scene is over",
    "close_scene": "The scene is over",
    "bring_on": "Brought on",
    "bring_back": "On stage",
    "send_off": "Off stage",
    "band": "Banded together",
    "note": "Noted",
    "take": "Lost",
    "give": "Gained",
}


def announce(ui: "Ui", number: int) -> "Flow[Next]":
    event = ui.node.shelf.outline(number)
    if event is None:
        return None
    if any(key in stage.keys for key, _, _ in event.changes for stage in kinds.STAGES):
        ui.memory.pop("seals", None)  # they were spent or called off, and not dropped
    told, game = Telling(event, ui.table), kinds.OWNERS.get(event.kind)
    toasts, show = (games.news(game).TOASTS, games.news(game).show) if game else (_TOASTS, _show)
    ui.memory["toast"] = "✓ " + toasts[event.kind] if event.kind in toasts else ""
    if told.sender() and not is_ours(ui, event.tag) and not ui.table.stage():
        deed = toasts.get(event.kind) or titled(event.kind)
        ui.memory["toast"] = "%s: %s" % (ui.fit(told.sender(), 50), deed)
    while (after := (yield from show(ui, told))) is offer_undo:
        loaded = ui.heap.loaded()
        yield from ui.during(lambda: is_latest(ui, told), offer_undo(ui))
        ui.heap.unload(loaded)
        if ui.table.count != number:
            return None
    return after


def remind(ui: "Ui", event: "Event") -> "Flow[None]":
    told = Telling(event, ui.table)
    if game := kinds.OWNERS.get(event.kind):
        return games.news(game).remind(ui, told)
    if isinstance(told.facts, (Roll, PrivateRoll)):
        from handheld.screens.dice import repertoire

        repertoire.remember(ui, told)
        return retell(ui, told)
    from handheld.screens.bidding import ranking

    return ranking.show(ui, told, is_news=False)


def _show(ui: "Ui", told: Telling) -> "Flow[Next]":
    if isinstance(told.facts, (Roll, PrivateRoll)):
        from handheld.screens.dice import plain, repertoire

        repertoire.remember(ui, told)
        if is_latest(ui, told):
            return (yield from plain.show(ui, told))
    if told.event.kind in kinds.REVEALS and is_latest(ui, told):
        from handheld.screens.bidding import ranking

        yield from ranking.show(ui, told)
    return None
