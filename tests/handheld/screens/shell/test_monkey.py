"""Seeded random presses: no screen may raise, mislead, trap a player, or run out of heap."""

import random
import re

import pytest

from handheld.ui import canvas
from handheld.ui.inputs import HUMOUR_KEYS
from tablecore.characters.ready_made import PARTY
from tablecore.games import TITLES
from tablecore.journal.keeper import CHECKPOINT_EVERY
from tabledial import client
from tabledial.archive import Archive
from tabledial.device import sync
from tabledial.roster.loading import seat
from tabledial.virtual import unit as units
from tests.rig.network.chain_play import seated
from tests.rig.player import Player, chain
from tests.rig.real import RealPlayer

pytestmark = pytest.mark.slow

KEYS = ["ok"] * 9 + ["back"] * 2 + ["blood", "sweat", "tears", "roll"]
NAMED = {"OK": "ok", "Back": "back", "Roll": "roll", "BST": "any humour"}
NAMED |= dict(zip("BST", HUMOUR_KEYS, strict=True))
NAMES_OF = dict(zip(HUMOUR_KEYS, "BST", strict=True))
HINT = re.compile(r"(hold )?\b(OK|Back|Roll|BST|B|S|T): ?(\S+)")
OPENINGS = {  # of what chance seldom finds
    "tears": ["propose", [[1, 0, 1, 1, 0, 0], [2, 1, 1, 0, 0, 0]]],
    "bits": ["trial", "social"],
}
CALM_MS = 1600  # by when the news has come, dice are at rest and any deafness is over
FULL_TABLE = [
    sheet | {"name": f"{sheet['name']} {copy}", "temperament": "steady" if copy == 3 else None}
    for copy in range(4)
    for sheet in PARTY
]


def mash(player, rng):
    luck = rng.random()
    if luck < 0.4:
        player.turn(rng.choice((-3, -2, -1, -1, 1, 2, 3, 7)))
    elif luck < 0.44:
        player.hold()
    else:
        player.press(rng.choice(KEYS))


@pytest.mark.parametrize("game", sorted(TITLES))
def test_every_screen_says_what_the_keys_do_in_full(game, monkeypatch):
    rng, player = random.Random(game), Player().start()
    player.arrange("game", game)
    render = canvas.Canvas.pages

    def checking(self):
        hints = [each[1] for each in self._rows[7] if isinstance(each[1], str)]
        assert all(canvas.width(hint) <= 129 for hint in hints), hints
        return render(self)

    monkeypatch.setattr(canvas.Canvas, "pages", checking)
    for _ in range(800):
        mash(player, rng)
        assert any(player.board.display.pixels()[7 * 128 :]), player.screen()
    state = player.table.state
    player.reboot()
    assert player.table.state == state


def hinted(player):
    """The inputs that the screen names, each with the words that follow it."""
    lines, hints = player.lines(), {}
    if "↻" in lines[7] or lines[6].startswith("↻"):
        hints["knob"] = ""
    for held, name, words in HINT.findall("  ".join(lines[5:])):
        hints["hold" if held else NAMED[name]] = words
    return hints


def changes_something(player, key):
    """Whether the screen or the table is ever other than it was, from the press on."""
    board, count = player.board, player.table.count
    before = board.display.pixels()
    if key == "knob":  # which may be at one end of its travel
        for way in (1, -1):
            player.turn(way)
            if board.display.pixels() != before:
                return True
        return False
    if key == "any humour":
        return any(changes_something(player, each) for each in HUMOUR_KEYS)
    ms = 700 if key == "hold" else 70
    board.set_key("ok" if key == "hold" else key, True)
    board.set_key("ok" if key == "hold" else key, False, ms)
    is_changed, waited = False, 0
    while waited < ms + (330 if is_changed else 700):  # a long event is slow on a cable
        player.wait(50)
        waited += 50
        is_changed |= board.display.pixels() != before or player.table.count != count
    return is_changed


def check_a_hint(player, rng):
    player.wait(CALM_MS)
    hints, screen = hinted(player), player.screen()
    if not hints:
        return
    key = rng.choice(sorted(hints))
    is_chosen = f"▶{NAMES_OF.get(key)}:" in screen
    assert changes_something(player, key) or is_chosen, f"{key} does nothing:\n{screen}"
    if key == "back" and hints[key] == "undo":
        assert player.lines()[0].startswith("Undo"), f"{screen}\nled to\n{player.screen()}"


def check_that_it_can_be_left(player):
    player.wait(CALM_MS)
    screen = player.screen()
    for key in ["back"] * 45 + ["ok"] * 3:  # Back rubs a note out letter by letter
        player.press(key)
        if player.lines()[0] != screen.split("\n")[0] or "OK:menu" in player.lines()[7]:
            return
    pytest.fail("No key leaves this screen:\n" + screen)


def try_something(player, keeper, rng):
    luck = rng.random()
    if luck < 0.55:
        check_a_hint(player, rng)
    elif luck < 0.6:
        check_that_it_can_be_left(player)
    elif luck < 0.62 and keeper.table.game() in OPENINGS:
        keeper.node.submit(
            keeper.node.next_sender(), OPENINGS[keeper.table.game()]
        )  # or is refused
    else:
        mash(player, rng)


def table_of(game, manner):
    players = seated(chain(3)) if manner == "chain" else [Player().start()]
    if manner == "loose":
        players[0].menu("Settings", "Loose play")
        players[0].press("back")
    players[0].arrange("game", game)
    return players


@pytest.mark.parametrize("manner", ["alone", "loose", "chain"])
@pytest.mark.parametrize("game", sorted(TITLES))
def test_every_hint_is_true_and_every_screen_can_be_left(game, manner):
    rng, players = random.Random(game + manner), table_of(game, manner)
    for _ in range(200 if manner == "chain" else 400):
        try_something(rng.choice(players), players[0], rng)


def check_for_one_table(players):
    players[0].wait(3000)
    copies = [(each.node.shelf.journal.id, each.table.count, each.table.state) for each in players]
    assert copies == copies[:1] * len(players), "the tables differ"


@pytest.mark.parametrize("game", sorted(TITLES))
def test_three_players_mashing_a_chain_end_with_one_table(game):
    rng, players = random.Random(game), chain(3)
    players[0].arrange("game", game)
    for _ in range(500):
        mash(rng.choice(players), rng)
    check_for_one_table(players)
    assert players[0].table.count > 10  # so the mashing did play


FAULTS = {
    "leaves for a table of its own": lambda copy, _: copy.node.open(copy.node.shelf.new_id()),
    "misreads an event": lambda copy, _: copy.table.set("evening", 9),
    "falls behind": lambda _, keeper: keeper.arrange("roll", "2d6"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_copy_that_strays_is_not_taken_for_one_table(fault):
    players = keeper, copy = chain(2)
    check_for_one_table(players)
    units.unlink(keeper.unit)
    FAULTS[fault](copy, keeper)
    with pytest.raises(AssertionError, match="the tables differ"):
        check_for_one_table(players)


@pytest.mark.parametrize("game", sorted(TITLES))
def test_24_characters_fit_under_the_heap_cap_across_a_checkpoint(tmp_path, game):
    rng = random.Random(game)
    with RealPlayer(tmp_path) as player, Archive(tmp_path) as archive:
        with player.running(), client.connect(player.device) as desktop:
            seat(desktop, FULL_TABLE)
            desktop.command(["game", game])
            for _ in range(CHECKPOINT_EVERY - 10):
                desktop.command(["scene", None])
        player.board.now = 1e6  # however long that took, the run from here on repeats
        player.reboot()
        for _ in range(400):
            mash(player, rng)
        with player.running(), client.connect(player.device) as desktop:
            sync.sync(desktop, archive)
            journal = desktop.status().journal
        assert archive.table(journal).state == player.state()
        assert max(archive.table(each).checkpoint for each in archive.journals()) > 1
