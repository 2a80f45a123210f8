"""The table as a whole: evenings, the game, house rules, and the other tables in flash."""

from handheld.screens.widgets import choose, confirm, menu, notice, run_menu, word
from handheld.storage.pruning import discard
from tablecore.house import RULES
from tablecore.table import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_HOUSE_RULES = {
    "tears": (
        ("wound_bonus", "A Wound adds"),
        ("goal_tie", "Goal tie to"),
        ("loser_pays", "Loser pays"),
        ("stack_bonuses", "Bonuses stack"),
        ("overdraw", "Bid past 0"),
        ("free_refills", "Free refills"),
    ),
    "bits": (("doubles", "Doubles"), ("double_six_succeeds", "6+6 succeeds")),
}


def run(ui: "Ui") -> "Flow[None]":
    items = [("New evening", _new_evening), ("Change the game", _change_game)]
    if ui.table.game() in _HOUSE_RULES:
        items.append(("House rules", _house_rules))
    if ui.node.upstream.offer:
        items.append(("Join the chain's table", join))
    if not ui.node.upstream.following:
        items += [("Start a new table", new_table), ("Other tables", other_tables)]
    if ui.node.shelf.short_of_room:
        from handheld.screens.alerts import make_room

        items.append(("⚠ Flash nearly full", make_room))
    yield from run_menu(ui, "Table ", items)


def join(ui: "Ui") -> "Flow[None]":
    offer, applies = ui.node.upstream.offer, ui.applies
    ui.applies = lambda: ui.node.upstream.offer == offer
    text = "The chain plays another table. Join it? This one is kept, under Other tables."
    if (yield from confirm(ui, "Another table ", text, "join")):
        ui.node.open(offer)
    ui.applies = applies


def new_table(ui: "Ui") -> "Flow[None]":
    text = "Start with nobody at the table? This one is kept, under Other tables."
    if (yield from confirm(ui, "New table ", text, "start")):
        ui.node.open(ui.node.shelf.new_id())


def other_tables(ui: "Ui") -> "Flow[None]":
    shelf = ui.node.shelf
    journals = [journal for journal in shelf.ids() if journal != shelf.journal.id]
    if not journals:
        yield from notice(ui, "Other tables ", "This handheld holds no other table.")
        return
    counts = [shelf.segments(journal).last() for journal in journals]
    index = yield from menu(ui, "Other tables ", journals, 0, ["%d events" % n for n in counts])
    if index is None:
        return
    journal = journals[index]
    answer = yield from menu(ui, journal + " ", ("Play this table", "Delete it"))
    if answer == 0:
        ui.node.open(journal)
    elif answer == 1:
        unsynced = max(0, counts[index] - shelf.archived(journal))
        text = "Events that no desktop has, and that would be lost for good: %d." % unsynced
        if (yield from confirm(ui, "Delete %s? " % journal, text, "delete")):
            discard(shelf, journal)


def _new_evening(ui: "Ui") -> "Flow[None]":
    text = "Everyone stays as they are, and nothing recovers. Undo stops here."
    if (yield from confirm(ui, "New evening ", text, "begin")):
        yield from ui.send("new_evening")


def _change_game(ui: "Ui") -> "Flow[None]":
    current = ui.table.game()
    game = yield from choose(
        ui, "Game ", ("tears", "steel", "bits"), current, lambda key: GAMES[key]
    )
    if game != current:
        yield from ui.send("game", game)


def _house_rules(ui: "Ui") -> "Flow[None]":
    rules = _HOUSE_RULES[ui.table.game()]
    labels = [label for _, label in rules]
    row: int | None = 0
    while True:
        values = [word(ui.table.house[rule]) for rule, _ in rules]
        row = yield from menu(
            ui, "House rules ", labels, row or 0, values, "↻  OK:change  Back:done"
        )
        if row is None:
            return
        rule = rules[row][0]
        choices = RULES[rule]
        following = (choices.index(ui.table.house[rule]) + 1) % len(choices)
        yield from ui.send("house", rule, choices[following])
