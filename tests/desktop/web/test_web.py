"""The pages' server: who may use it, and what it says to bad input."""

import http.client
import socket
from urllib.parse import urlsplit

import pytest

from handheld import network
from tablecore.games import RULES
from tabledial.archive import Archive
from tabledial.errors import Problem
from tabledial.web import views
from tabledial.web.views.evening import MOST_EVENTS
from tabledial.web.views.moment import COUNTDOWN_MS
from tests.rig.desktop.callers import Caller, call
from tests.rig.desktop.desk import held, tabledial
from tests.rig.desktop.lobby import Evening, flattened
from tests.rig.desktop.pages import PATIENCE, playing
from tests.rig.player import Player

PRESS = "/seat/press?tag=pg000000.000000.1"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("play")


@pytest.fixture(scope="module")
def address(folder):
    with playing(folder) as printed:
        yield printed


def status(address, path, body=None, **headers):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE)
    try:
        connection.request("GET" if body is None else "POST", path, body, headers)
        return connection.getresponse().status
    finally:
        connection.close()


def test_only_its_own_names_are_served(address):
    port = urlsplit(address).port
    assert status(address, "/", Host=f"localhost:{port}") == 200
    assert status(address, "/", Host=f"localhost.example:{port}") == 403


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/table/live", None),
        ("/host/live", None),
        ("/handhelds/live", None),
        (PRESS, '{"form": "home"}'),
        ("/seat/form", '{"form": "home"}'),
        ("/seat/odds", "2d6"),
        ("/host/roster", "name,kind\nYu,elite"),
    ],
)
def test_only_its_own_pages_may_act_or_listen(address, path, body):
    assert status(address, path, body, Origin=address) == 200
    assert status(address, path, body) == (403 if body else 200)  # a page's own GET has no Origin
    for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null"):
        assert status(address, path, body, Origin=origin) == 403


@pytest.mark.parametrize("body", ["", "[]", '["reveal", "x"]', b"\xff", "[" * 5000])
def test_what_is_not_a_press_is_turned_away(address, body):
    assert status(address, PRESS, body, Origin=address) == 400


def test_a_roster_far_past_the_limit_is_not_read(address):
    assert status(address, "/host/roster", "x" * (2**20 + 1), Origin=address) == 413


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"Encounter": "Crypt"}, "A name must"),
        ({"Name": "X"}, "An encounter's name must"),
        ({"Encounter": "Crypt", "Name": "X", "How many": 25}, "How many must be 1 to 24"),
        ({"Encounter": "Crypt", "Name": "\ud83d"}, "A name must not"),
    ],
)
def test_what_cannot_be_prepared_is_refused(tmp_path, fields, cause):
    host = Evening(tmp_path).host.tap("Encounters", "Prepare a foe")
    assert host.fill(**fields).attempt("Prepare").startswith(cause)


def test_an_unknown_evening_is_not_found(address):
    assert status(address, "/table/evenings/nothing/1") == 404


@pytest.mark.parametrize("message", ["?", '["key", 1, "ok", true]', '["cable", 0, true]'])
def test_bad_input_for_a_handheld_is_refused(address, message):
    async def statuses(session):
        page = Caller(session, address)
        await page.open("/handhelds/live?page=a")
        tries = (("a", message), ("b", '["turn", 0, 0]'), ("a", '["turn", 0, 0]'))
        path = "/handhelds/touches?page="
        return [(await page.ask(path + name, "POST", f"[{each}]"))[0] for name, each in tries]

    assert call(statuses) == [400, 400, 204]


@pytest.mark.usefixtures("address")
def test_a_second_play_on_one_folder_is_refused(folder):
    with pytest.raises(Problem, match="Another `tabledial play` is using"):
        tabledial(folder, "play", "--no-browser")


@pytest.mark.parametrize("count", [0, 9])
def test_a_chain_has_one_to_eight_handhelds(tmp_path, count):
    with pytest.raises(Problem, match=f"1 to 8 handhelds, not {count}"):
        tabledial(tmp_path, "play", "--no-browser", "--handhelds", count)


def test_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(Problem, match=f"Port {port} is taken"):
            tabledial(tmp_path, "play", "--no-browser", "--port", port)


def test_the_page_counts_down_as_long_as_the_handhelds():
    assert COUNTDOWN_MS == network.COUNTDOWN_MS


def test_every_house_rule_is_offered_in_words(tmp_path):
    host = Evening(tmp_path).host.tap("More", "Scene and rules")
    [(_, drawn)] = host.forms()
    rules = [block for block, within in flattened(drawn["blocks"]) if "House rules" in within]
    labels = {rule["name"]: rule["label"] for rule in rules}
    assert labels.keys() == RULES.keys()
    assert labels["free_refills"] == "A Consequence that changes nothing is free"


def test_a_free_bid_is_ranked_with_its_ties(tmp_path):
    player = Player().start()
    player.arrange("free_bid", 3)
    for seat, bid in enumerate((5, 40, 40)):
        player.arrange("seal", player.node.round()[0], seat, [100 + bid])
    with Archive(tmp_path) as archive:
        archive.store("journal", held(player))
        hands = views.table_at(archive, "journal", player.table.count)["result"]["hands"]
    assert [(hand["name"], hand["total"], hand["sum"]) for hand in hands] == [
        ("Player 2", 40, "Rank 1, tied"),
        ("Player 3", 40, "Rank 1, tied"),
        ("Player 1", 5, "Rank 3"),
    ]


def test_a_very_long_evening_shows_its_end(tmp_path):
    player = Player().start()
    for number in range(MOST_EVENTS + 50):
        player.arrange("note", None, f"Note {number}")
    with Archive(tmp_path) as archive:
        archive.store("journal", held(player))
        story = views.table_at(archive, "journal", player.table.count)["story"]
    assert story["earlier"] == player.table.count - MOST_EVENTS
    assert story["entries"][0]["sentences"] == [f"Note: Note {MOST_EVENTS + 49}"]
    assert story["entries"][-1]["number"] > story["earlier"]


def test_half_a_character_is_refused(address):
    async def refusal(session):
        host = Caller(session, address)
        line = await host.open("/host/live")
        await line.until(lambda: line.view.get("link", {}).get("state") == "live")
        await host.press("forms.evening.note", "Add", note="\ud83d")

    with pytest.raises(AssertionError, match="half a character"):
        call(refusal)
    assert status(address, "/table/evenings/%ED%A0%BD/1") == 404
