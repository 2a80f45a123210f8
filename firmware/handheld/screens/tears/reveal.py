"""Both totals, the winner, and the sum behind each."""

from handheld.screens.bidding.verdict import Verdict
from handheld.screens.shell.results import LAST_TIME, give_way, is_last_play, is_latest
from handheld.screens.tears import abridged
from handheld.ui import font, lights
from handheld.ui.canvas import CENTRE, LEFT, MIDDLE, RIGHT, width
from handheld.ui.inputs import BACK, HUMOUR_KEYS, OK, ROLL, TURN
from tablecore.tears.facts import Reveal
from tablecore.tears.story import armoured, emptied, verdict, working
from tablecore.tears.terms import Terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.story import Story

_CENTRES = (29, 99)


def show(ui: "Ui", facts: Reveal, story: "Story") -> "Flow[str | None]":
    """Returns the key that ended it, if the next screen should have that key too."""
    ui.drop_input()
    hints, passed_on = _next_step(ui, facts, story)
    ring = _ring(ui, facts)
    while is_latest(ui, story):
        _draw(ui, facts, story, hints)
        key = yield from ring.read()
        if key in passed_on or key == BACK:
            return key
        if key == OK:
            return None
    give_way(ui)
    return None


def remind(ui: "Ui", facts: Reveal, story: "Story") -> "Flow[None]":
    ring = _ring(ui, facts)
    while is_last_play(ui, story):
        _draw(ui, facts, story, LAST_TIME)
        if (yield from ring.read()) == OK:
            return
    give_way(ui)


def _ring(ui: "Ui", facts: Reveal) -> Verdict:
    colour = lights.HUMOURS[facts.approaches[facts.winner]]
    return Verdict(ui, facts.winner + 1, abs(facts.totals[0] - facts.totals[1]), colour)


def _next_step(ui: "Ui", facts: Reveal, story: "Story") -> tuple[str, tuple[str, ...]]:
    """The initiative's result doubles as the cover of the goal bid, which saves an input."""
    if facts.achieved is not None:
        return "OK:accept  Back:undo", HUMOUR_KEYS + (ROLL,)
    if emptied(story):
        return "OK:Consequences  Back:undo", ()
    from handheld.screens.tears.seats import ActionSeats

    seats = ActionSeats(ui)
    here = seats.here()
    if len(here) > 1:
        return "OK:%s bids  Back:undo" % ui.fit(seats.names[here[0]], 44), (OK,)
    return ("↻:bid for the goal  Back:undo", (TURN,)) if here else ("OK:go on  Back:undo", ())


def _headline(ui: "Ui", facts: Reveal, story: "Story") -> str:
    seat, words = verdict(facts, story)
    if story.event.kind == "goal" and facts.achieved:
        terms = Terms.read(story.change("action")[0][seat])
        words = "deals a WOUND †" if terms.wounding else words
    return "%s %s " % (ui.fit(story.name(facts.who[seat]), 122 - width(words)), words)


def _draw(ui: "Ui", facts: Reveal, story: "Story", hints: str) -> None:
    names = [story.name(who) for who in facts.who]
    totals, winner = facts.totals, facts.winner
    canvas = ui.page(_headline(ui, facts, story), hints)
    canvas.text(3, "=" if totals[0] == totals[1] else "><"[winner], MIDDLE, CENTRE)
    wearer = armoured(facts, story)
    for seat, x in enumerate(_CENTRES):
        canvas.text(1, "✓ " * (seat == winner) + names[seat], x, CENTRE, 58)
        canvas.sprite(2, font.large(str(totals[seat])), x)
        bid, approach = facts.bids[seat], facts.approaches[seat]
        terms = working(story.event.kind == "goal", approach, bid, facts.bonuses[seat])
        terms += " +0 armour" * (wearer == 1 - seat)
        canvas.text(5 + seat, abridged(terms), 129 * seat, RIGHT if seat else LEFT)
