"""Shows what an event did."""

from handheld.screens.shell import games
from handheld.screens.shell.results import is_latest, is_ours, offer_undo, retell
from tablecore import kinds
from tablecore.common.rolls.facts import PrivateRoll, Roll
from tablecore.story import Story
from tablecore.words import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.events import Event

_TOASTS = {
    "undo": "Undone",
    "new_evening": "A new evening",
    "end_scene": "The scene is over",
    "close_scene": "The scene is over",
    "bring_on": "Brought on",
    "bring_back": "On stage",
    "send_off": "Off stage",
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
    story, game = Story(event, ui.table), kinds.OWNERS.get(event.kind)
    toasts, show = (games.news(game).TOASTS, games.news(game).show) if game else (_TOASTS, _show)
    ui.memory["toast"] = "✓ " + toasts[event.kind] if event.kind in toasts else ""
    if story.sender() and not is_ours(ui, event.tag) and not ui.table.stage():
        deed = toasts.get(event.kind) or titled(event.kind)
        ui.memory["toast"] = "%s: %s" % (ui.fit(story.sender(), 50), deed)
    while (after := (yield from show(ui, story))) is offer_undo:
        loaded = ui.heap.loaded()
        yield from ui.during(lambda: is_latest(ui, story), offer_undo(ui))
        ui.heap.unload(loaded)
        if ui.table.count != number:
            return None
    return after


def remind(ui: "Ui", event: "Event") -> "Flow[None]":
    story = Story(event, ui.table)
    if game := kinds.OWNERS.get(event.kind):
        return games.news(game).remind(ui, story)
    if isinstance(story.facts, (Roll, PrivateRoll)):
        from handheld.screens.dice import repertoire

        repertoire.remember(ui, story)
        return retell(ui, story)
    from handheld.screens.bidding import ranking

    return ranking.show(ui, story, is_news=False)


def _show(ui: "Ui", story: Story) -> "Flow[Next]":
    if isinstance(story.facts, (Roll, PrivateRoll)):
        from handheld.screens.dice import plain, repertoire

        repertoire.remember(ui, story)
        if is_latest(ui, story):
            return (yield from plain.show(ui, story))
    if story.event.kind in kinds.REVEALS and is_latest(ui, story):
        from handheld.screens.bidding import ranking

        yield from ranking.show(ui, story)
    return None
