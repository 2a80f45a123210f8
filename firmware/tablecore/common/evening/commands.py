"""Commands that are about the evening itself, whatever the game."""

from tablecore import games, keys, kinds, offstage
from tablecore.checks import Refused, flag, items, one_of, text, whole
from tablecore.common.evening.facts import (
    Game,
    Host,
    House,
    Lock,
    NewEvening,
    Note,
    Nothing,
    Redo,
    Together,
    Undo,
)
from tablecore.common.party.facts import Several
from tablecore.games import RULES
from tablecore.protocol.sender import Sender

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.journal.draft import Draft

LONGEST_NOTE = 200
_MOST_STEPS = 16
_LAST_PLACE = 7  # of a chain
# What may be saved together, besides whatever a game declares as a setting.
_STEPS: tuple[str, ...] = ("edit", "game", "house", "lock", "name_scene", "name_table")
_STEPS += ("counter", "drop_counter", "take", "give", "send_off")


def undo(draft: "Draft", expected: object, whole_action: object) -> Undo:
    """`expected` is the event that the sender means, so that two people cannot undo twice."""
    if not draft.undoable:
        raise Refused("Nothing is left to undo this evening")
    if expected != draft.undoable:
        raise Refused("The table has moved on since")
    undone = [_take_back(draft)]
    while flag(whole_action, "Whole") and draft.stage() and draft.undoable:
        undone.append(_take_back(draft))
    return Undo(events=undone)


def _take_back(draft: "Draft") -> int:
    event = draft.recall(draft.undoable)
    if event is None or event.kind == "damaged":
        raise Refused("That event can no longer be read. Correct the counts instead")
    draft.take_back(event)
    return event.number


def redo(draft: "Draft", expected: object) -> Redo:
    """Take back the undo of that number, while it is the latest event."""
    if expected != draft.count:
        raise Refused("The table has moved on since")
    event = draft.recall(draft.count)
    if event is None or event.kind != "undo":
        raise Refused("Only an undo that has just been made can be taken back")
    events = Undo.read(event.values).events
    draft.take_back(event, leads_to=events[0])
    return Redo(undo=event.number, events=events)


def host(draft: "Draft", unit: object, who: object = 0, seized_at: object = None) -> Host:
    """The table itself reads this event, and no undo reaches it."""
    if unit not in (None, "") and not (isinstance(unit, str) and Sender(unit).is_handheld()):
        raise Refused("The Host's seat needs a handheld's id")
    player = who if type(who) is int and who in draft.cast() else 0
    named = None if unit is None else str(unit)
    place = None if seized_at is None else whole(seized_at, 0, _LAST_PLACE, "A place")
    return Host(unit=named, who=player, seized_at=place)


def abandon(draft: "Draft") -> Nothing:
    """Stop where things stand. What has been revealed stays spent."""
    if not draft.stage():
        raise Refused("No bidding is under way")
    draft.end_stage()
    return Nothing()


def new_evening(draft: "Draft", expected: object = None) -> NewEvening:
    """`expected` is the evening that the sender means to begin, so that two cannot begin two."""
    number = draft.state.get("evening", 1) + 1
    if type(expected) is int and expected < number:
        raise Refused("Evening %d has already begun" % (number - 1))
    if expected not in (None, number):
        raise Refused("The next evening is %d" % number)
    draft.set("evening", number)
    draft.end_undo()
    return NewEvening(number=number)


def game(draft: "Draft", name: object) -> Game:
    name = one_of(name, sorted(games.NAMES), "The game")
    draft.set("game", name)
    return Game(game=name)


def house(draft: "Draft", rule: object, choice: object) -> House:
    rule = one_of(rule, sorted(RULES), "A house rule")
    before = games.House({name: draft.house[name] for name in RULES})
    draft.set(rule, one_of(choice, RULES[rule], rule))
    moved = []
    for who in draft.cast() + offstage.cast(draft):
        absent = offstage.find(draft, who) if offstage.holds(draft, who) else None
        character = absent.character(who, draft) if absent else draft.character(who)
        was = character.counts()
        character.adapt(before)
        for place, now in enumerate(character.counts()):
            if now == was[place]:
                continue
            moved.append([who, place, was[place], now])
            if absent:
                stored = offstage.packed(character, absent.why, absent.encounter)
                draft.set(keys.off_stage(who), stored)
            else:
                draft.put(character)
    return House(rule=rule, choice=choice, moved=moved)


def lock(draft: "Draft", is_on: object) -> Lock:
    """While it is on, what a player's handheld does beyond its own character waits for the Host."""
    draft.set("lock", flag(is_on, "The lock") or None)
    return Lock(is_on=bool(is_on))


def note(draft: "Draft", who: object, words: object) -> Note:
    about = None if who is None else draft.character(who).who
    return Note(who=about, text=text(words, LONGEST_NOTE, "A note"))


def together(draft: "Draft", commands: object) -> Together:
    """Several changes as one event: all of them or none, and one undo."""
    allowed = list(_STEPS) + [verb for each in games.ALL for verb in each.settings]
    steps = []
    for command in items(commands, 1, _MOST_STEPS, "The changes"):
        verb = one_of(items(command, 1, 5, "A change")[0], allowed, "A change")
        facts = getattr(kinds.home("commands", verb), verb)(draft, *command[1:])
        steps.append([verb, facts.stored()])
    return Together(steps=steps)


def mend(draft: "Draft") -> Several:
    """Take out whatever a damaged record has left that no screen could show."""
    from tablecore.journal.soundness import mended

    before, sound = dict(draft.state), mended(draft.state)
    if sound == before:
        raise Refused("Nothing needs mending")
    for key in list(before) + list(sound):
        draft.set(key, sound.get(key))
    draft.end_undo()
    kept = keys.cast(sound, keys.SHEET) + keys.cast(sound, keys.OFF_STAGE)
    everyone = keys.cast(before, keys.SHEET) + keys.cast(before, keys.OFF_STAGE)
    return Several(who=sorted(set(everyone) - set(kept)))
