"""Shows what an event did."""

from handheld.screens.catalog import RANKING, ROLL_RESULT, UNDO, load
from handheld.screens.shell import games
from handheld.screens.shell.results import is_latest, is_ours
from handheld.ui.widgets import REACTION_MS, notice
from tablecore import kinds
from tablecore.story import Story
from tablecore.words import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.events import Event

_TOASTS = {
    "undo": "Undone",
    "redo": "Redone",
    "abandon": "Called off",
    "new_evening": "A new evening",
    "end_scene": "The scene is over",
    "close_scene": "The scene is over",
    "bring_on": "Brought on",
    "bring_back": "On stage",
    "send_off": "Off stage",
    "retire": "Retired",
    "note": "Noted",
    "take": "Lost",
    "give": "Gained",
}


def announce(ui: "Ui", number: int) -> "Flow[Next]":
    event = ui.node.shelf.outline(number)
    if event is None:
        return None
    if any(key in stage.keys for key, _, _ in event.changes for stage in kinds.STAGES):
        ui.recalled.seals.clear()  # they were spent or called off, and not dropped
    story, game = _story(ui, event), kinds.OWNERS.get(event.kind)
    toasts, show = (games.news(game).TOASTS, games.news(game).show) if game else (_TOASTS, _show)
    kind = "retire" if getattr(story.facts, "why", "") == "retired" else event.kind
    ui.recalled.toast = "✓ " + toasts[kind] if kind in toasts else ""
    if story.sender() and not is_ours(ui, event.tag) and not ui.table.stage():
        deed = toasts.get(kind) or titled(kind)
        ui.recalled.toast = "%s: %s" % (ui.fit(story.sender(), 50), deed)
    while (after := (yield from show(ui, story))) == UNDO:  # where Back leads
        yield from ui.during(lambda: is_latest(ui, story), load(UNDO)(ui))
        if ui.table.count != number:
            return None
    return after


def remind(ui: "Ui", event: "Event") -> "Flow[Next]":
    story = _story(ui, event)
    if game := kinds.OWNERS.get(event.kind):
        return games.news(game).remind(ui, story)
    if event.kind in kinds.REVEALS:
        return load(RANKING)(ui, story, False)
    return load(ROLL_RESULT)(ui, story, False)


def _story(ui: "Ui", event: "Event") -> Story:
    """Only the Host's own handheld is let in on a secret, and only one of its own making."""
    return Story(event, ui.table, spoilers=is_ours(ui, event.tag) and ui.node.sees_secrets())


def _show(ui: "Ui", story: Story) -> "Flow[Next]":
    if story.event.kind in kinds.ROLLS:
        return (yield from load(ROLL_RESULT)(ui, story, True))
    if story.event.kind == "host":
        if story.facts.stored()[0] is not None:  # so that the former Host is told only once
            ui.node.forget_lost_claim()
        if not story.event.tag.startswith(ui.node.unit):
            ui.drop_input(REACTION_MS)
            yield from notice(ui, "The Host ", story.headline())
    if story.event.kind in kinds.REVEALS and is_latest(ui, story):
        yield from load(RANKING)(ui, story, True)
    return None
