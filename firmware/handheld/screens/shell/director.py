"""Decides which screen the table calls for, now and after every change.

Screens send commands and return. What an event did is then announced from the journal, the same
way whether it began here, on another handheld or on the desktop.
"""

from handheld.screens.shell import games
from handheld.ui import Interrupted
from handheld.ui.widgets import notice
from tablecore import kinds
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.screens.shell.alerts import Alert
    from handheld.ui import Flow, Next, Ui
    from tablecore.events import Event

_MOST_MISSED = 20  # older news than this is left to the log
_ROLLS = ("roll", "private_roll", "show_roll")


class Director:
    def __init__(self, ui: "Ui") -> None:
        self._ui = ui
        self._node = ui.node
        self._journal = ui.node.shelf.journal
        self._told = ui.table.count  # the latest event that has been announced
        self._next: Next = None  # waits until the news is told
        self._unread: Event | None = None  # may have been hidden by a power cut
        self._opened_in: list[object] = []  # the situation of the screen at hand
        self._joining = False
        self._counted_down = 0
        self._alerted: list[tuple[Alert, object]] = []
        ui.set_interlude(self._interlude)

    def run(self, fault: str) -> "Flow[None]":
        if fault:
            advice = "\nThe table is safe. Sealed bids must be made again. See: tabledial doctor"
            yield from notice(self._ui, "⚠ Something broke", fault[:50] + advice)
        event = self._ui.last_play()
        if event and (event.kind in kinds.OWNERS or event.kind in kinds.REVEALS + _ROLLS):
            self._unread = event
        while True:
            yield from self._show_one()

    def _interlude(self, is_over: "Callable[[], bool]") -> "Flow[None]":
        """Until the work can go on, or its table has gone. A promoted copy is the same table."""
        ui, journal, situation = self._ui, self._journal, self._opened_in
        while True:
            self._follow_journal()
            if ui.table.parent[:2] == [journal.id, journal.table.count]:
                journal = situation[0] = self._journal
            is_told = self._told >= ui.table.count and "doubt" not in ui.memory
            if (is_over() and is_told) if journal is self._journal else ui.table.count:
                self._opened_in = situation
                return
            yield from self._show_one()

    def _show_one(self) -> "Flow[None]":
        told = self._told
        try:
            self._next = (yield from self._choose()) or self._next
        except Interrupted:
            if self._told > told and self._is_asked():  # the news comes back after the request
                self._told -= 1
            if self._told < self._ui.table.count:  # by somebody's play
                self._ui.drop_input()
        except Refused as reason:
            yield from notice(self._ui, "Not done", str(reason) + ".")
        self._ui.heap.unload()

    def _follow_journal(self) -> None:
        ui, node = self._ui, self._node
        if self._journal is not node.shelf.journal:
            self._journal, self._joining, self._counted_down = node.shelf.journal, True, 0
            self._next = self._unread = None  # they were meant for the other table
        if self._joining:  # what happened before this unit came is no news
            self._told, self._joining = ui.table.count, node.is_behind()

    def _choose(self) -> "Flow[Next]":
        ui, node = self._ui, self._node
        self._follow_journal()
        if ui.checkup.is_wanted:
            from handheld.screens.device import selftest

            return selftest.run(ui)
        if ui.radio and ui.radio.pairing.is_open:
            from handheld.screens.device import radio

            return radio.pair(ui, ui.radio)
        if self._is_cued():
            from handheld.screens.bidding import countdown

            self._counted_down = node.cue.event
            return countdown.run(ui)
        if self._is_asked():
            from handheld.screens.shell import requests

            return ui.during(lambda: not self._is_cued(), requests.answer(ui))
        if self._told < ui.table.count:
            from handheld.screens.shell import news

            self._told = max(self._told + 1, ui.table.count - _MOST_MISSED)
            return ui.during(
                lambda: not (ui.checkup.is_wanted or self._is_asked()),
                news.announce(ui, self._told),
            )
        for alert in self._alerts():
            from handheld.screens.shell import alerts

            self._alerted.append(alert)
            return alerts.screen_for(alert[0])(ui)
        node.drop_stale_claim()
        situation = self._opened_in = self._situation()
        return ui.during(lambda: self._situation() == situation, self._play())

    def _play(self) -> "Flow[Next]":
        ui, stage = self._ui, self._ui.table.waiting_for()
        # While in doubt, a later command would make a lost one look done.
        if self._node.role() == "cut off" or "doubt" in ui.memory:
            from handheld.screens.shell import alerts

            return ui.during(lambda: not self._has_alerts(), alerts.cut_off(ui))
        if self._unread:
            from handheld.screens.shell import news

            event, self._unread = self._unread, None
            return news.remind(ui, event)
        if self._next and stage is None:
            screen, self._next = self._next, None
            return screen(ui)
        if stage is None:
            from handheld.screens.shell import home

            return home.run(ui, lambda: self._told < ui.table.count or self._has_alerts())
        if game := kinds.owner_of_stage(stage):
            return games.stage(game).run(ui)
        from handheld.screens.bidding import free_seats

        return free_seats.play(ui)

    def _is_cued(self) -> bool:
        cue = self._node.cue.event
        return cue > self._told and cue != self._counted_down

    def _is_asked(self) -> bool:
        """A request waits for the Host to finish dialling a bid, or spelling a note."""
        return (
            bool(self._node.requests()) and self._node.is_host() and "busy" not in self._ui.memory
        )

    def _situation(self) -> list[object]:
        """When this changes, whatever is on the screen gives way."""
        ui, node = self._ui, self._node
        stage = ui.table.stage()
        return [
            node.shelf.journal,
            stage,
            node.round()[0] if stage else "",
            node.role() == "cut off",
            self._is_cued(),
            self._is_asked(),
            ui.checkup.is_wanted,
        ]

    def _alerts(self) -> "list[tuple[Alert, object]]":
        """What is wrong, and has not been shown since it went wrong in just that way."""
        node, shelf, conflict = self._node, self._node.shelf, self._node.conflict()
        doubt = self._ui.memory.get("doubt")
        tables = conflict and (conflict, conflict.is_theirs_better(), conflict.is_disputed())
        states: list[tuple[Alert, object]] = [
            ("doubt", node.role() != "cut off" and not node.is_behind() and doubt),
            (
                "tables",
                tables,
            ),
            ("damage", not conflict and shelf.journal.missing()[-1:]),
            ("settings", shelf.settings.damaged),
            ("room", shelf.short_of_room),
            ("claim", node.lost_claim),
            ("link", node.trouble()),
            ("radio", self._ui.radio and self._ui.radio.is_turned_away),
        ]
        self._alerted = [each for each in self._alerted if each in states]
        return [each for each in states if each[1] and each not in self._alerted]

    def _has_alerts(self) -> bool:
        return bool(self._alerts())
