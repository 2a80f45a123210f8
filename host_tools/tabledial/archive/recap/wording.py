"""What happens at any table, in the players' words. Nobody who is prepared is named here."""

import re
from collections.abc import Iterator
from typing import Any

from tablecore import offstage
from tablecore.characters.party import NAME, NOTE, PARTY
from tablecore.common.auction.facts import Sale
from tablecore.common.counters.facts import Counted
from tablecore.common.evening.facts import Note
from tablecore.common.scenes.facts import SendOff
from tablecore.story import Story
from tablecore.tears.combatant import BLOOD, HUMOURS, SWEAT, TEARS, Counts
from tablecore.tears.facts import Band
from tablecore.tears.story import emptied as zeros
from tablecore.tears.story import wounded
from tablecore.words import listed

_ENTRANCES = ("add", "roster", "mooks", "bring_on", "bring_back")
_CONSEQUENCES = {SWEAT: "is Slowed", TEARS: "loses Reputation"}
_ORDINALS = {2: "a second", 3: "a third"}
_NUMBERED = re.compile(r"(.+) \d+")


def news(told: Story) -> str:
    """Comings, goings, counters, sales, new names and changes of side. Bookkeeping has none."""
    facts, kind = told.facts, told.event.kind
    if kind in _ENTRANCES:
        return _entrance(told)
    if isinstance(facts, Counted):
        return _counted(facts, told)
    if isinstance(facts, Sale):
        return _sale(facts, told)
    if isinstance(facts, Band):
        return f"{_names(told, facts.mooks)} band together as {told.name(facts.who)}."
    if kind in ("send_off", "retire"):
        who = told.event.facts()["who"]
        is_away = isinstance(facts, SendOff) and facts.why == "away"
        words = (
            ("%s is away." if is_away else "%s retires.") if _is_party(told, who) else "Exit %s."
        )
        return words % told.name(who)
    return " ".join(sentence for was, now in _edits(told) for sentence in _changes(was, now))


def notes(told: Story) -> list[str]:
    """The Host's note, or one that has just been written on the sheet of one of the party."""
    if isinstance(facts := told.facts, Note):
        return [facts.text if facts.who is None else f"{told.name(facts.who)}: {facts.text}"]
    return [
        f"{now[NAME.place]}: {note}"
        for was, now in _edits(told)
        if PARTY.stored_in(now) and (note := NOTE.stored_in(now)) not in ("", NOTE.stored_in(was))
    ]


def consequences(told: Story) -> list[str]:
    """A sentence for each character whom the event has cost something."""
    emptied: dict[int, list[str]] = {}
    suffered: dict[int, list[str]] = {}
    for who, humour, paid in zeros(told):
        emptied.setdefault(who, []).append(HUMOURS[humour])
        suffered.setdefault(who, []).extend([] if paid == BLOOD else [_CONSEQUENCES[paid]])
    for who, wounds, is_out in wounded(told):
        taken = wounds - Counts.read(told.change(f"#{who}")[0]).wounds
        another = f"{_ORDINALS.get(wounds, 'another' if wounds > 1 else 'a')} Wound"
        suffered.setdefault(who, []).append(f"takes {f'{taken} Wounds' if taken > 1 else another}")
        suffered[who] += ["is out of the fight"] * is_out
    sentences = []
    for who, harms in suffered.items():
        cause = [f"runs out of {listed(_distinct(emptied[who]))}"] if who in emptied else []
        sentences.append(f"{told.name(who)} {listed(cause + _distinct(harms))}.")
    return sentences


def _counted(facts: Counted, told: Story) -> str:
    verb, points = "gains" if facts.now > facts.was else "loses", abs(facts.now - facts.was)
    ending = "" if facts.now else ", and has none left"
    return f"{told.name(facts.who)} {verb} {points} {facts.counter}{ending}."


def _sale(facts: Sale, told: Story) -> str:
    """Players who go by number are no part of the story."""
    best = [who for who, rank in zip(facts.who, facts.ranks, strict=False) if rank == 1]
    if not best:
        return ""
    if best[1:]:
        return f"{told.names(best)} tie for a lot."
    paid = facts.paid[facts.who.index(best[0])]
    return f"{told.name(best[0])} wins a lot{f' for {paid} {facts.purse}' if paid else ''}."


def _entrance(told: Story) -> str:
    changes = told.event.changes
    cast = sorted(int(key[1:]) for key, was, now in changes if key[0] == "@" and now and not was)
    party = [who for who in cast if _is_party(told, who)]
    others = [who for who in cast if who not in party]
    if told.event.kind == "bring_back":
        absent = told.change(f"~{cast[0]}")[0]
        if not offstage.unpacked(absent).encounter:
            return f"{told.name(cast[0])} is back."
    joining = f"{_names(told, party)} {'joins' if len(party) == 1 else 'join'} the party."
    return " ".join([joining] * bool(party) + [f"Enter {_names(told, others)}."] * bool(others))


def _changes(was: list[Any], now: list[Any]) -> Iterator[str]:
    name, is_party = now[NAME.place], PARTY.stored_in(now)
    if name != was[NAME.place]:
        yield f"{was[NAME.place]} is now called {name}."
    if is_party != PARTY.stored_in(was):
        yield f"{name} {'joins' if is_party else 'leaves'} the party."


def _edits(told: Story) -> Iterator[tuple[list[Any], list[Any]]]:
    """Each changed sheet, as it was and as it is. Off stage, only the party's are news."""
    for key, was, now in told.event.changes:
        if key[0] == "@" and was and now:
            yield was, now
        elif key[0] == "~" and was and now:
            before, after = offstage.unpacked(was), offstage.unpacked(now)
            if after.why != offstage.PREPARED and PARTY.stored_in(after.sheet):
                yield before.sheet, after.sheet


def _is_party(told: Story, who: int) -> bool:
    sheet = told.sheet(who)
    return bool(sheet and PARTY.stored_in(sheet))


def _names(told: Story, cast: list[int]) -> str:
    """Such as "Ghoul ×3 and Vampire"."""
    alike: dict[str, list[str]] = {}
    for name in map(told.name, cast):
        numbered = _NUMBERED.fullmatch(name)
        alike.setdefault(numbered[1] if numbered else name, []).append(name)
    return listed([f"{stem} ×{len(each)}" if each[1:] else each[0] for stem, each in alike.items()])


def _distinct(words: list[str]) -> list[str]:
    return list(dict.fromkeys(words))
