"""The largest legal tables: text is added until the keeper refuses, whatever its limit is."""

import functools
import itertools
from contextlib import contextmanager

from tablecore import offstage
from tablecore.characters import party
from tablecore.characters.fields import NOTE, ROLLS
from tablecore.characters.party import MOST_CHARACTERS, MOST_OFF_STAGE
from tablecore.checks import Refused
from tablecore.common.counters.counters import LONGEST_COUNTER
from tablecore.common.rolls import private_rolls
from tablecore.common.scenes.titles import LONGEST_TITLE
from tablecore.journal.keeper import CHECKPOINT_EVERY
from tablecore.protocol import codec
from tablecore.steel.game import LONGEST_TRAIT, MOST_TRAITS
from tests.rig.stored_table import StoredTable

SCENE = "Inn"  # by which the home screen is known
ENCOUNTER = SCENE.ljust(party.LONGEST_NAME, "n")
ADA, BO = 4, 5  # after the three mooks who leave their templates
# The most dice, the most kinds of work for the parser, and the longest words on the screen.
DEAREST_ROLLS = (
    "100d100",
    "2d20kh1+5",
    "4d6kh3",
    "60d100ro1kh30",
    "50d100>=50!",
    "(40d100kl9+9dF)*2/3>=10",
)

_WIDEST = "\N{GAME DIE}"  # four bytes
_RELEASED_LIMIT = 18_000  # bytes
_BLOCKS = 20  # for the journal's last file or two
_ON_STAGE = [
    {"name": "Ada", "kind": "scoundrel"},
    {"name": "Bo", "kind": "scoundrel"},
    {"name": "Thug", "kind": "mook"},
    {"name": "Sneak", "kind": "mook"},
    {"name": "Voss", "kind": "elite", "temperament": "steady"},
]


def in_play(keeper, host):
    """Full sheets on stage and a few off it, in the widest letters that fit.

    The next event brings a checkpoint.
    """
    stored = _furnished(keeper)
    stored.run(["host", host])
    *others, last = _ON_STAGE + _elites(len(_ON_STAGE), MOST_CHARACTERS)
    for sheet in others:
        stored.run(["add", _named_in_full(sheet)])
    _send_some_away(stored)
    stored.run(["add", _named_in_full(last)])
    _fill(stored, stored.table.cast())
    _play(stored)
    _prepare_in_full(stored, MOST_CHARACTERS, "Room", 2)
    with _until_refused(stored):  # what is on stage is what the heap must hold
        _fill(stored, reversed(stored.table.cast()), _WIDEST)
    while stored.table.count - stored.table.checkpoint != CHECKPOINT_EVERY - 1:
        stored.run(["name_table", _text(f"Table {stored.table.count}", LONGEST_TITLE)])
    stored.keep_within(_BLOCKS)
    return stored


@functools.cache
def crowded():
    """Every place on stage and off is taken, and whatever text fits is on stage first."""
    stored = _furnished("nobody")
    for sheet in _elites(0, MOST_CHARACTERS):
        stored.run(["add", sheet])
    for place, sheet in enumerate(_elites(MOST_CHARACTERS, MOST_CHARACTERS + MOST_OFF_STAGE)):
        _prepare(stored, sheet | {"maxima": [98, 0, 0]}, f"Room {place // MOST_CHARACTERS}")
    with _until_refused(stored):
        _fill(stored, stored.table.cast() + offstage.cast(stored.table))
    _play(stored)
    return stored.table


@functools.cache
def ambush():
    """The stage is empty, and one encounter would fill it with full sheets."""
    stored = _furnished("nobody")
    _prepare_in_full(stored, 0, ENCOUNTER)
    with _until_refused(stored):
        _prepare_in_full(stored, MOST_CHARACTERS, "Room")
    return stored.table


@contextmanager
def _until_refused(stored):
    try:
        yield
    except Refused:
        if len(codec.dumps(stored.table.state)) < _RELEASED_LIMIT:
            raise  # so it was not for size
    else:
        raise AssertionError("The keeper would take a larger table than the soak's")


def _furnished(keeper):
    """All that needs nobody on stage: names, counters, templates, private rolls and tallies."""
    stored = StoredTable(keeper)
    stored.run(["name_scene", _text(SCENE, LONGEST_TITLE)])
    for name in ("Health", "Luck", "Gold"):
        stored.run(["counter", None, _text(name, LONGEST_COUNTER), party.TOP_COUNTER])
    for approach in range(3):
        ratings = [2 * (each == approach) for each in range(3)]
        template = {"name": _text(f"Mook{approach}", party.LONGEST_NAME), "ratings": ratings}
        for part in _parts(-approach, "x"):
            template |= part
        stored.run(["mooks", template | {"kind": "mook"}, 1])
        stored.run(["retire", stored.table.cast()[0]])
    for serial in range(private_rolls.MOST_WAITING):
        dice = f"{private_rolls.MOST_THROWN}d100"
        stored.run(["private_roll", f"{dice} # {_text(f'Secret {serial}', 40)}"])
    for _ in range(40):
        stored.run(["roll", "2d6"])
        stored.run(["roll", "4dF"])
    return stored


def _send_some_away(stored):
    """As many as keep their ranges and seat."""
    for number in range(party.MOST_PLACES):
        stored.run(["add", {"name": f"Gone{number}"}])
        *cast, who = stored.table.cast()
        stored.run(["seat", who, 1])
        stored.run(["set_range", who, cast, "very_far"])
        stored.run(["send_off", who, "away"])


def _elites(first, end):
    return [{"name": f"Foe{number}", "kind": "elite"} for number in range(first, end)]


def _named_in_full(sheet):
    return sheet | {"name": _text(sheet["name"] + " ", party.LONGEST_NAME)}


def _prepare_in_full(stored, first, encounter, count=MOST_CHARACTERS):
    for sheet in _elites(first, first + count):
        _fill(stored, [_prepare(stored, _named_in_full(sheet), encounter)])


def _prepare(stored, sheet, encounter):
    stored.run(["roster", [sheet | {"encounter": encounter}]])
    return stored.table.state["made"]


def _fill(stored, cast, letter="x"):
    for who in cast:
        for part in _parts(who, letter):
            stored.run(["edit", who, part])


def _parts(who, letter):
    """A full sheet, a little at a time. No two texts are alike, so that none can share its room."""
    yield {"weapon": "tricky", "armour": "tricky", "values": [4, 3, 2], "threat": 21}
    yield {"maxima": [98, 97, 96], "note": f"Note {who}".ljust(NOTE.longest, letter)}
    traits = [f"T{n} {who}".ljust(LONGEST_TRAIT, letter) for n in range(MOST_TRAITS)]
    yield {"traits": [[trait, -3] for trait in traits]}
    rolls = zip(range(ROLLS.most), itertools.cycle(DEAREST_ROLLS))
    yield {"rolls": [f"{dice} # R{n} {who}".ljust(ROLLS.longest, letter) for n, dice in rolls]}


def _play(stored):
    """What play adds, which is never refused. Near is the one range that is not stored."""
    cast = stored.table.cast()
    for place, who in enumerate(cast):
        stored.run(["together", [["take", who, slot, 50] for slot in range(party.MOST_COUNTERS)]])
        stored.run(["seat", who, place + 1])
        if place:
            stored.run(["set_range", who, cast[:place], "very_far"])


def _text(start, length):
    return start.ljust(length, "x")
