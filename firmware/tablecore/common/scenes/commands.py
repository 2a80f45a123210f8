"""Commands for a campaign: who comes on and goes off, and what things are called."""

from tablecore import games, keys, offstage
from tablecore.characters import casting
from tablecore.characters.party import LONGEST_NAME, MOST_CHARACTERS, MOST_OFF_STAGE
from tablecore.checks import Refused, items, one_of, text, whole
from tablecore.common.party.facts import Several, Someone
from tablecore.common.scenes.facts import BringOn, CloseScene, Intent, Named, SendOff
from tablecore.common.scenes.titles import LONGEST_TITLE
from tablecore.game import HIGHEST_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.characters.character import Character
    from tablecore.journal.draft import Draft
    from tablecore.table import Table

LONGEST_INTENT = 120


def bring_on(draft: "Draft", encounter: object) -> BringOn:
    """A scene with no name takes the encounter's."""
    wanted = text(encounter, LONGEST_NAME, "An encounter's name").lower()
    for name, prepared in offstage.encounters(draft):
        if name.lower() == wanted:
            cast = [who for who, _ in prepared]
            _enter(draft, cast)
            draft.set("scene_name", draft.state.get("scene_name", name))
            return BringOn(who=cast, encounter=name)
    raise Refused("That encounter is not prepared, or is already on")


def bring_back(draft: "Draft", who: int) -> Someone:
    """Anyone who is off stage, as they left."""
    _enter(draft, [who])
    casting.stop_waiting(draft, who)
    return Someone(who=who)


def _enter(draft: "Draft", cast: list[int]) -> None:
    """One who has a namesake on stage takes the next free number."""
    names = {offstage.find(draft, who).name().lower() for who in cast}
    on_stage = set(casting.names_on_stage(draft))
    if len(on_stage) + len(cast) > MOST_CHARACTERS:
        room = MOST_CHARACTERS - len(on_stage)
        raise Refused("The stage has room for %d more, and that is %d" % (room, len(cast)))
    taken = on_stage | names
    for who in cast:  # one at a time, as a full heap has no room for them all
        character = offstage.find(draft, who).character(who, draft)
        if character.name.lower() in on_stage:
            name = casting.numbered(casting.stem_of(character.name), taken, 2)
            character = character.with_sheet([name] + character.stored_sheet[1:])
        taken.add(character.name.lower())
        on_stage.add(character.name.lower())
        character.trim()  # a house rule may have changed since
        draft.set(keys.off_stage(character.who), None)
        draft.put(character)


def send_off(draft: "Draft", who: object, why: object) -> SendOff:
    why = one_of(why, (offstage.AWAY, offstage.RETIRED), "The reason")
    character = draft.character(who)
    if why == offstage.AWAY:
        casting.keep_place(draft, character.who)
    casting.put_off_stage(draft, character, why, None)
    return SendOff(who=character.who, why=why)


def is_kept_on_retiring(character: "Character") -> bool:
    """The other side's mooks are not worth a place off stage."""
    return character.is_party() or character.kind != "mook"


def discard(draft: "Draft", cast: object) -> Several:
    """Some who are off stage, for good."""
    cast = items(cast, 1, MOST_OFF_STAGE, "Who is discarded")
    for who in cast:
        offstage.find(draft, who)
        draft.set(keys.off_stage(who), None)
        if who in draft.state.get(keys.PLACES, ()):
            casting.remove(draft, who)
    return Several(who=cast)


def exits(table: "Table") -> CloseScene:
    """Who would leave if the scene were closed now."""
    cleared: list[int] = []
    survivors: list[int] = []
    for each in table.everyone():
        if not each.is_party():
            (cleared if each.kind == "mook" or each.is_out() else survivors).append(each.who)
    return CloseScene(cleared=cleared, survivors=survivors)


def close_scene(draft: "Draft", expected: object = None) -> CloseScene:
    """`expected` is `exits` as the sender saw them, so that nobody leaves unseen."""
    leaving = exits(draft)
    if expected not in (None, leaving.stored()):
        raise Refused("The table has moved on since")
    for who in leaving.cleared:
        casting.remove(draft, who)
    for who in leaving.survivors:
        casting.put_off_stage(draft, draft.character(who), offstage.AWAY, None)
    for key in ["scene_name"] + [key for game in games.ALL for key in game.of_a_scene]:
        draft.set(key, None)
    return leaving


def name_scene(draft: "Draft", name: object) -> Named:
    return _name(draft, "scene_name", name)


def name_table(draft: "Draft", name: object) -> Named:
    return _name(draft, "table_name", name)


def _name(draft: "Draft", key: str, given: object) -> Named:
    name = None if given in (None, "") else text(given, LONGEST_TITLE, "A name")
    draft.set(key, name)
    return Named(name=name)


def intent(draft: "Draft", event: object, words: object) -> Intent:
    """An action's goal in words, or "" for none."""
    number = None if event is None else whole(event, 1, HIGHEST_COUNT, "An event")
    if number and draft.recall(number) is None:
        raise Refused("The handheld has no such event")
    return Intent(event=number, text="" if words == "" else text(words, LONGEST_INTENT, "A goal"))
