"""The pages' server: who may use it, and what it says to bad input."""

import asyncio
import http.client
import socket
from urllib.parse import urlsplit

import aiohttp
import pytest

from handheld import network
from tablecore.checks import Refused
from tablecore.games import RULES
from tablecore.table import Table
from tabledial.archive import Archive
from tabledial.errors import Problem
from tabledial.web import page_commands, views, watcher
from tabledial.web.views.evening import MOST_EVENTS
from tabledial.web.views.forms import forms
from tests.rig.desktop.desk import held, tabledial
from tests.rig.desktop.pages import PATIENCE, playing
from tests.rig.player import Player

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}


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
    ("path", "body", "headers", "accepted"),
    [
        ("/table/live", None, UPGRADE, 101),
        ("/handhelds/live", None, UPGRADE, 101),
        ("/table/command", '["note", null, "Hello"]', {}, 200),
        ("/table/encounters", "", {}, 200),
        ("/table/odds", "2d6", {}, 200),
        ("/table/roster", "name,kind\nYu,elite", {}, 200),
    ],
)
def test_only_its_own_pages_may_act_or_listen(address, path, body, headers, accepted):
    assert status(address, path, body, **headers, Origin=address) == accepted
    assert status(address, path, body, **headers) == 403
    for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null"):
        assert status(address, path, body, **headers, Origin=origin) == 403


@pytest.mark.parametrize("body", ["", "{}", "[]", "[[]]", '["reveal", "x"]', b"\xff", "[" * 5000])
def test_what_is_not_a_hosts_command_is_turned_away(address, body):
    assert status(address, "/table/command", body, Origin=address) == 400


def test_a_roster_far_past_the_limit_is_not_read(address):
    assert status(address, "/table/roster", "x" * (2**20 + 1), Origin=address) == 413


@pytest.mark.parametrize(
    "arguments", [[], ["Crypt", [], 1], ["", {}, 1], ["Crypt", {"name": "X"}, 25]]
)
def test_what_cannot_be_prepared_is_refused(arguments):
    with pytest.raises(Refused):
        page_commands.for_keeper(Table(), ["prepare", *arguments])


def test_an_unknown_evening_is_not_found(address):
    assert status(address, "/table/evenings/nothing/1") == 404


@pytest.mark.parametrize("message", ["?", '["key", 1, "ok", true]', '["cable", 0, true]'])
def test_bad_input_for_a_handheld_closes_its_socket(address, message):
    async def code():
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(address + "/handhelds/live", origin=address) as connection,
        ):
            await connection.send_str(message)
            async for _ in connection:
                pass
            return connection.close_code

    assert asyncio.run(asyncio.wait_for(code(), PATIENCE)) == aiohttp.WSCloseCode.UNSUPPORTED_DATA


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
    assert watcher.COUNTDOWN_MS == network.COUNTDOWN_MS


def test_every_house_rule_has_words():
    labels = {rule["command"][1]: rule["label"] for rule in forms(Table())["rules"]}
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
    async def refusal():
        async with aiohttp.ClientSession(headers={"Origin": address}) as session:
            while True:
                body = r'["note", null, "\ud83d"]'
                async with session.post(address + "/table/command", data=body) as reply:
                    if "No handheld" not in (said := (await reply.json())["refusal"]):
                        return said

    assert "half a character" in asyncio.run(asyncio.wait_for(refusal(), PATIENCE))
    assert status(address, "/table/evenings/%ED%A0%BD/1") == 404
