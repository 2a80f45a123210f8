"""What a seat may see and do, whatever its page sends."""

import copy
import itertools
import json
import random

import pytest

from tabledial.forms.form import OPENED
from tabledial.virtual.demo import seat_the_party
from tabledial.virtual.parts.filesystem import Filesystem
from tests.rig.desktop.campaign import ADA, BO, VOSS
from tests.rig.desktop.lobby import Evening, flattened

JUNK = [None, True, -1, 0, 1, 2, 4, 99, 1.5, "", "x", "2d6", [], [2], [2, 0], [[2]], {}, {"a": 1}]


def everything_offered(hand, depth=3):
    """Opens every form in reach, so that all of them are in what it has heard."""
    forms = [drawn for _, drawn in hand.forms()]
    for block, _ in (each for drawn in forms for each in flattened(drawn["blocks"])):
        if depth and "opens" in block:
            everything_offered(hand.open(**block["opens"]), depth - 1)
            hand.opened.pop()


def two_runs(tmp_path, play):
    """What the TV, Bo and Zoë are sent after each step of `play`, for each of two secrets."""
    start = Filesystem()
    seat_the_party(start)
    for secret in (0, 1):
        (folder := tmp_path / str(secret)).mkdir()
        evening = Evening(folder, copy.deepcopy(start))
        ada, *others = (evening.join(name) for name in ("Ada", "Bo", "Zoë"))
        sent = []
        for _ in play(evening, ada, others[0], secret):
            for each in others:
                everything_offered(each)
                everything_offered(each.open("sheet"))
                each.close()
            pushed = [evening.room.present, *(each.seat.broadcast for each in others)]
            sent.append(json.dumps([each.latest for each in pushed]))
        yield sent, [each.heard for each in others]


def a_players_bid(evening, ada, bo, secret):
    evening.arrange("declare", [[ADA, 0, 0, 0, 0, 0], [BO, 1, 0, 0, 0, 0]])
    for label in (f"Blood/{(0, 10)[secret]}", "Seal", "Take it back", f"Blood/{secret}", "Seal"):
        yield ada.tap(label)
    yield evening.host.tap("Cancel the round", "Call it off")


def the_hosts_bid(evening, ada, bo, secret):
    evening.arrange("declare", [[VOSS, 0, 0, 0, 0, 0], [BO, 1, 0, 0, 0, 0]])
    yield evening.host.tap(f"Blood/{(1, 12)[secret]}", "Seal")
    yield bo.tap("Seal")  # and the countdown runs


def a_prepared_foe(evening, ada, bo, secret):
    fields = {"Encounter": ("Crypt", "Belfry")[secret], "Name": ("Wight", "Orlok")[secret]}
    yield (
        evening.host.tap("Encounters", "Prepare a foe")
        .fill(**fields, Pool=5 + secret)
        .tap("Prepare")
    )
    yield evening.host.tap("Undo", "Undo")
    yield evening.host.tap("Redo", "Redo")


def a_foes_note(evening, ada, bo, secret):
    host = evening.host.card("Captain Voss").tap("Edit", "Show the note")
    yield host.fill(Note=("The duke", "A coward")[secret]).tap("Save")
    yield host.card("Captain Voss").tap("Edit", "Send away")


def a_private_roll(evening, ada, bo, secret):
    yield (
        evening.host.tap("Roll dice")
        .fill(Dice=("2d6", "d20 # trap")[secret])
        .tap("Roll in private")
    )


@pytest.mark.parametrize(
    "play", [a_players_bid, the_hosts_bid, a_prepared_foe, a_foes_note, a_private_roll]
)
def test_two_runs_that_differ_in_a_secret_send_the_others_the_same(tmp_path, play):
    one, other = two_runs(tmp_path, play)
    assert one == other


def test_two_runs_that_differ_in_the_open_do_not(tmp_path):
    def play(evening, ada, bo, secret):
        yield ada.tap("Lose or gain", f"Lose/−{1 + secret}", "Lose")

    one, other = two_runs(tmp_path, play)
    assert one != other


def test_the_host_never_sees_a_players_bid(tmp_path):
    def play(evening, ada, bo, secret):
        for _ in a_players_bid(evening, ada, bo, secret):
            everything_offered(evening.host)
            pushed = [
                each
                for each in evening.host.seat.broadcast.latest["prompts"]
                if each["name"] != "join"
            ]
            hosts[secret].append(json.dumps(pushed))
            yield
        hosts[secret] += [each for each in evening.host.heard if "/join/" not in each]

    hosts = [[], []]
    list(two_runs(tmp_path, play))
    assert hosts[0] == hosts[1]


def test_the_hosts_bid_leaves_the_laptop_while_their_phone_is_here(evening, host):
    own = evening.join(as_host=True)
    host.tap("Allow")
    evening.arrange("declare", [[VOSS, 0, 0, 0, 0, 0], [BO, 1, 0, 0, 0, 0]])
    assert ("Seal" in host.offers(), "Seal" in own.offers()) == (False, True)
    own.tap("Seal").leave()
    assert {"Seal", "Take it back"} <= set(host.offers())


def test_a_phone_cannot_press_what_another_seat_is_offered(evening, ada, bo, host):
    def is_barred(*theirs):
        before = evening.table.count, evening.hub.node.round()
        return ada.press(*theirs)["outcome"] == "refused" and before == (
            evening.table.count,
            evening.hub.node.round(),
        )

    assert is_barred(*bo.tap("Act alone", "The Host's cost/5").find("Pay"))
    assert is_barred(*host.tap("Undo").find("Undo"))
    assert is_barred(*host.card("Bo").tap("Edit").fill(Blood=1).find("Save"))
    host.close()
    assert is_barred(*host.tap("Phones").find("Remove Bo"))
    bo.close()
    evening.arrange("declare", [[VOSS, 0, 0, 0, 0, 0], [BO, 1, 0, 0, 0, 0]])
    assert is_barred(*bo.find("Seal"))
    assert is_barred(*bo.tap("Seal").find("Take it back"))


def test_a_player_edits_neither_their_kind_their_side_nor_their_counts(evening, ada):
    asked, save = ada.open("sheet").tap("Edit").fill(Note="Limps").find("Save")
    was = evening.table.character(ADA).sheet()
    asked["values"] |= {
        "kind": "elite",
        "party": False,
        "temperament": "steady",
        "wounds": 0,
        "blood": 1,
    }
    ada.press(asked, save)
    assert evening.kinds(2) == ["edit"]
    assert evening.table.character(ADA).sheet() == was | {"note": "Limps"}


@pytest.mark.parametrize("game", ["tears", "steel", "bits"])
def test_junk_in_any_form_is_refused_and_acts_for_nobody_else(evening, ada, host, game):
    evening.arrange("game", game)
    evening.arrange("counter", None, "Luck", 3)
    chance, others = random.Random(game), ("@2", "#2", "@4", "#4")
    before = [evening.table.state[key] for key in others]
    for hand, name, subject in itertools.product((ada, host), sorted(OPENED), [*JUNK, [1, 0]]):
        asked = {"form": name, "subject": subject, "values": {}}
        for _ in range(3):
            drawn = evening.room.draw(hand.seat, asked)
            blocks = [block for block, _ in flattened(drawn.get("blocks", ()))]
            names = [*drawn.get("kept", ()), *(each["name"] for each in blocks if "value" in each)]
            names += [name for each in blocks for name in each.get("sets", ())]
            if (buttons := [each for each in blocks if "stamp" in each]) and hand is ada:
                hand.press(asked, chance.choice(buttons))
            if not names:
                break
            asked["values"] = {name: chance.choice(JUNK) for name in names if chance.random() < 0.4}
    assert [evening.table.state[key] for key in others] == before
    assert evening.table.count > 4, "some of it was a player's own to do"
