"""Whatever the keeper has accepted can be played, copied, synced and restored."""

import itertools

import pytest

from tablecore import keys, offstage
from tablecore.characters import party
from tablecore.characters.fields import NOTE, ROLLS
from tablecore.journal import size
from tablecore.protocol import codec
from tablecore.steel.game import LONGEST_TRAIT, MOST_TRAITS
from tabledial.archive import Archive
from tabledial.device.restore import restore
from tabledial.device.sync import sync
from tests.rig.desktop.desk import client_of
from tests.rig.network.chain_play import seated
from tests.rig.player import Player, chain

pytestmark = pytest.mark.slow
LETTERS = pytest.mark.parametrize("letter", ["x", '"', "剣", "\N{GAME DIE}"], ids=ascii)


def full_sheet(number, letter):
    return {
        "name": f"{number} ".ljust(party.LONGEST_NAME, letter),
        "kind": "mook",
        "note": f"{number} ".ljust(NOTE.longest, letter),
        "traits": [[f"T{n}".ljust(LONGEST_TRAIT, letter), -3] for n in range(MOST_TRAITS)],
        "rolls": [f"d6 # {n}".ljust(ROLLS.longest, letter) for n in range(ROLLS.most)],
    }


def prepare_until_refused(keeper, letter, **more):
    for number in itertools.count():
        sheet = full_sheet(number, letter) | more
        sheet["encounter"] = f"Room {number // party.MOST_CHARACTERS}"
        if refusal := keeper.node.submit(keeper.node.next_sender(), ["roster", [sheet]]):
            assert "too large" in refusal
            return


def agreed(keeper, follower):
    """A plain copy of the table, once both have it."""
    for _ in range(600):
        if follower.table.count == keeper.table.count:
            break
        keeper.wait(100)
    assert follower.table.state == keeper.table.state
    return codec.loads(codec.dumps(keeper.table.state))


@pytest.fixture
def pair():
    """With nobody on stage."""
    keeper, follower = chain(2)
    for who in keeper.table.cast():
        keeper.arrange("retire", who)
    return keeper, follower


@LETTERS
def test_full_sheets_are_brought_on_sent_off_and_recounted_and_it_is_all_undone(pair, letter):
    keeper, _ = pair
    keeper.arrange("counter", None, "Luck", 9)
    prepare_until_refused(keeper, letter, kind="elite", maxima=[5, 0, 0])
    states = [agreed(*pair)]
    for command in (["bring_on", "Room 0"], ["drop_counter", 0], ["close_scene"]):
        keeper.arrange(*command)
        assert agreed(*pair) != states[-1]
        states.append(agreed(*pair))
    assert keeper.table.cast() == [] and offstage.cast(keeper.table)
    for player in pair:
        player.reboot()
    for before in reversed(states[:-1]):
        keeper.arrange("undo", keeper.table.undoable, False)
        assert agreed(*pair) == before


@LETTERS
def test_full_templates_count_toward_the_limit_and_are_restored(pair, letter, tmp_path):
    keeper, follower = pair
    for approach in range(3):
        ratings = [2 * (each == approach) for each in range(3)]
        keeper.arrange("mooks", full_sheet(approach, letter) | {"ratings": ratings}, 1)
    prepare_until_refused(keeper, letter)
    keeper.arrange("refresh")
    state = agreed(*pair)
    sheets = [value for key, value in state.items() if keys.holds_sheet(key)]
    assert keys.TEMPLATE + "2" in state and len(codec.dumps(sheets)) <= size.LARGEST
    for player in pair:
        player.reboot()
        assert (player.node.shelf.journal.damaged, player.table.state) == ([], state)

    blank = Player(seed=1)
    with Archive(tmp_path) as archive:
        table = archive.table(sync(client_of(follower), archive)[-1].journal)
        restore(client_of(blank), archive, table)
    blank.reboot()
    assert blank.table.state == state


@pytest.mark.parametrize("command", [["retire", 2], ["edit", 2, {"name": "Beau"}]])
def test_the_host_is_asked_about_someone_whose_whole_sheet_is_in_flash(command):
    host, ada = seated(chain(2))
    prepare_until_refused(host, "x")
    host.arrange("discard", offstage.cast(host.table)[:1])
    host.arrange("lock", True)
    host.arrange("refresh")
    agreed(host, ada)
    assert callable(host.table.state[keys.sheet(2)])
    assert ada.node.submit(ada.node.next_sender(), command) is None
    ada.wait(500)
    [(_, words)] = host.node.requests()
    assert "Bo" in words
