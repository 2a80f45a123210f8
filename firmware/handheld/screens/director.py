"""Decides which screen the table calls for, now and after every change.

Screens send commands and return. What an event did is then announced from the journal, the same
way whether it began here, on another handheld or on the desktop.
"""

from handheld.screens.widgets import later, notice
from handheld.ui import Interrupted
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.events import Event

_MOST_MISSED = 20  # older news than this is left to the log


def direct(ui: "Ui", fault: str) -> "Flow[None]":
    director = _Director(ui)
    if fault:
        advice = "\nThe table is safe. Sealed bids must be made again. See: tabledial doctor"
        yield from notice(ui, "⚠ Something broke", fault[:50] + advice)
    if _had_consequences(ui.node.shelf.event(ui.table.count)):  # perhaps unread when the power went
        ui.then = later("news", "repeat")
    while True:
        try:
            yield from director.next_screen()
        except Interrupted:
            pass
        except Refused as reason:
            ui.applies, ui.at_home = None, False
            yield from notice(ui, "Not done", str(reason) + ".")
        ui.applies, ui.at_home = None, False
        ui.release_screens()


def _had_consequences(event: "Event | None") -> bool:
    emptied = event.facts().get("emptied") if event else None
    if event is None or emptied is None:
        return False
    return any(emptied) or any(
        key[0] == "#" and was and now[3] > was[3] for key, was, now in event.changes
    )


class _Director:
    def __init__(self, ui: "Ui") -> None:
        self._ui = ui
        self._journal = ui.node.shelf.journal
        self._joining = False
        self._counted_down = 0
        self._alerted: tuple[object, ...] = ("", "", False, 0, False)

    def next_screen(self) -> "Flow[None]":
        ui, node = self._ui, self._ui.node
        if self._journal is not node.shelf.journal:
            self._journal, self._joining, self._counted_down = node.shelf.journal, True, 0
            ui.then = None  # it was meant for the other table
        if self._joining:  # what happened before this unit came is no news
            ui.told, self._joining = ui.table.count, node.upstream.head > ui.table.count
        if ui.desktop.wants_self_test:
            from handheld.screens import selftest

            yield from selftest.run(ui)
        elif self._is_cued():
            from handheld.screens import countdown

            self._counted_down = node.cue
            yield from countdown.run(ui)
        elif ui.told < ui.table.count:
            from handheld.screens import news

            ui.told = max(ui.told + 1, ui.table.count - _MOST_MISSED)
            ui.applies = lambda: not ui.desktop.wants_self_test
            yield from news.announce(ui, ui.told)
        elif self._has_alerts():
            from handheld.screens import alerts

            before, self._alerted = self._alerted, self._alerts()
            yield from alerts.show(ui, before)
        else:
            yield from self._play()

    def _play(self) -> "Flow[None]":
        ui, node = self._ui, self._ui.node
        node.drop_stale_claim()
        situation = self._situation()
        ui.applies = lambda: self._situation() == situation
        if node.role() == "cut off":
            from handheld.screens import alerts

            ui.applies = lambda: self._situation() == situation and not self._has_alerts()
            yield from alerts.cut_off(ui)
        elif ui.then:
            then, ui.then = ui.then, None
            yield from then(ui)
        elif ui.table.stage() == "confirm":
            from handheld.screens.tears import terms

            yield from terms.answer_proposal(ui)
        elif ui.table.stage():
            from handheld.screens import bidding

            yield from bidding.play(ui)
        else:
            node.save_late_checkpoint()
            from handheld.screens import home

            yield from home.run(ui, lambda: ui.told < ui.table.count or self._has_alerts())

    def _is_cued(self) -> bool:
        cue = self._ui.node.cue
        return cue > self._ui.told and cue != self._counted_down

    def _situation(self) -> tuple[object, ...]:
        """When this changes, whatever is on the screen gives way."""
        ui, node = self._ui, self._ui.node
        stage = ui.table.stage()
        token = node.round()[0] if stage else ""
        return (
            node.shelf.journal,
            stage,
            token,
            node.role() == "cut off",
            self._is_cued(),
            ui.desktop.wants_self_test,
        )

    def _alerts(self) -> tuple[object, ...]:
        node, shelf = self._ui.node, self._ui.node.shelf
        damaged = shelf.journal.damaged[-1] if shelf.journal.damaged else 0
        trouble, offer = node.trouble(), node.upstream.offer
        return trouble, offer, shelf.short_of_room, damaged, shelf.settings.damaged

    def _has_alerts(self) -> bool:
        return self._alerts() != self._alerted
