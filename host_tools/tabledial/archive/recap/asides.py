"""What the recap shows of the events that any table has. Bookkeeping has no line."""

from collections.abc import Iterator
from typing import Any

from tablecore import keys, offstage
from tablecore.characters.fields import NAME, NOTE, PARTY
from tablecore.characters.party import shows_note
from tablecore.common.auction.facts import Sale
from tablecore.common.counters.facts import Counted
from tablecore.common.evening.facts import Note
from tablecore.story import Story
from tabledial.games.recap import Excerpt, without_sums


def _counted(story: Story) -> str:
    return without_sums(story) + " None is left." * (not Counted.read(story.event.values).now)


def _sale(story: Story) -> str:
    """Players who go by number are no part of the story."""
    headline, _bids, *payments = story.happening()
    return " ".join(["At auction,", headline, *payments]) * bool(Sale.read(story.event.values).who)


ASIDES: dict[str, Excerpt] = {
    **dict.fromkeys(("bring_on", "bring_back", "send_off", "retire"), Story.headline),
    "take": _counted,
    "give": _counted,
    "sale": _sale,
}


def cast_changes(story: Story) -> str:
    """Who is new, renamed or on another side. A Story says only that sheets have changed."""
    changes = {key: now for key, was, now in story.event.changes if now and not was}
    newcomers = keys.cast(changes, keys.SHEET)
    party = [who for who in newcomers if story.table.character(who).is_party()]
    sentences = []
    if party:
        sentences.append(f"{story.names(party)} {'join' if party[1:] else 'joins'} the party.")
    if others := [who for who in newcomers if who not in party]:
        sentences.append(f"Enter {story.names(others)}.")
    for was, now in _edits(story):
        name, is_party = now[NAME.place], PARTY.stored_in(now)
        if name != was[NAME.place]:
            sentences.append(f"{was[NAME.place]} is now called {name}.")
        if is_party != PARTY.stored_in(was):
            sentences.append(f"{name} {'joins' if is_party else 'leaves'} the party.")
    return " ".join(sentences)


def notes(story: Story) -> list[str]:
    """The Host's note, or one that has just been written on the sheet of one of the party."""
    if isinstance(facts := story.facts, Note):
        if facts.who is None:
            return [facts.text]
        sheet = story.sheet(facts.who)
        is_shown = shows_note(bool(sheet and PARTY.stored_in(sheet)), story.spoilers)
        return [f"{story.name(facts.who)}: {facts.text}"] * is_shown
    return [
        f"{now[NAME.place]}: {note}"
        for was, now in _edits(story)
        if shows_note(PARTY.stored_in(now), story.spoilers)
        and (note := NOTE.stored_in(now)) not in ("", NOTE.stored_in(was))
    ]


def _edits(story: Story) -> Iterator[tuple[list[Any], list[Any]]]:
    """Each changed sheet, as it was and as it is. Off stage, only the party's are news."""
    for key, was, now in story.event.changes:
        if key.startswith(keys.SHEET) and was and now:
            yield was, now
        elif key.startswith(keys.OFF_STAGE) and was and now:
            before, after = offstage.unpacked(was).sheet, offstage.unpacked(now).sheet
            if PARTY.stored_in(after) and not story.is_secret(keys.whose(key)):
                yield before, after
