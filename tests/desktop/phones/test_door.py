"""The phones' server: who is let in, what each is sent, and the limits."""

import asyncio
import base64
import contextlib
import json
import shutil
from urllib.parse import urlsplit

import aiohttp
import pytest

from handheld.ui.widgets import REACTION_MS
from tabledial.phones import limits
from tabledial.virtual.demo import seat_the_party
from tabledial.virtual.parts.filesystem import Filesystem
from tests.rig.desktop.callers import Caller, call
from tests.rig.desktop.phones import LISTEN, hosting
from tests.rig.player import Player

pytestmark = pytest.mark.slow

PATHS = ("/", "/table", "/static/base.css", "/host/link.svg", "/join/wrong", "/nothing")


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path) as running:
        yield running


async def hosts_page(session, table):
    line = await Caller(session, table.page).open("/host/live")
    await line.until(lambda: line.view["door"])
    return line


async def assert_shut_out(caller):
    replies = {await caller.ask(path) for path in PATHS} | {await caller.ask("/join", "POST")}
    [(status, text)] = replies
    assert (status, "no seat" in text) == (403, True)
    for path in ("/phone/live", "/table/live"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await caller.open(path)


def test_it_prints_the_page_the_link_and_a_code(table):
    page, link = urlsplit(table.page), urlsplit(table.link)
    assert (page.hostname, link.hostname) == ("127.0.0.1", LISTEN)
    assert len(base64.urlsafe_b64decode(link.path.removeprefix("/join/") + "==")) == 16
    assert all("█" in table.program.stdout.readline() for _ in range(15))


@pytest.mark.parametrize("secret", [None, "guess", "é" * 22])
def test_with_no_secret_a_request_learns_and_does_nothing(table, secret):
    async def scene(session):
        await assert_shut_out(Caller(session, table.link, secret))
        assert (await hosts_page(session, table)).view["phones"] == []

    call(scene)


def test_the_link_alone_shows_no_table_and_a_preview_takes_no_seat(table):
    async def scene(session):
        preview = Caller(session, table.link)
        assert (await preview.ask(urlsplit(table.link).path))[0] == 200
        for path in ("/", "/table", "/table/live", "/phone/live"):
            assert (await preview.ask(path))[0] == 403
        assert (await hosts_page(session, table)).view["phones"] == []

    call(scene)


def test_a_removed_phone_is_cut_off_and_refused(table):
    async def scene(session):
        host, ada = await hosts_page(session, table), Caller(session, table.link)
        lines = [await ada.sit(table.link, "Ada"), await ada.open("/table/live")]
        await host.send("remove", host.view["phones"][0]["id"])
        await asyncio.gather(*(line.reading for line in lines))
        await assert_shut_out(ada)

    call(scene)


def test_an_old_link_is_refused_and_those_who_joined_stay(table):
    async def scene(session):
        host = await hosts_page(session, table)
        ada, late, path = *(Caller(session, table.link) for _ in "ab"), urlsplit(table.link).path
        await ada.sit(table.link, "Ada")
        await late.ask(path)
        await host.send("new link")
        await host.until(lambda: host.view["door"]["link"] != table.link)
        assert (await late.ask(path))[0] == 403
        await assert_shut_out(late)
        assert (await ada.ask(path))[0] == 303
        await (await ada.open()).expect("▶Ada")
        await late.sit(host.view["door"]["link"], "Bo")
        assert ada.secret != late.secret

    call(scene)


def test_an_eighth_phone_is_told_that_the_table_is_full(table):
    async def scene(session):
        return [await Caller(session, table.link).join(table.link) for _ in range(8)]

    assert call(scene) == [None] * 7 + ["The table is full."]


def test_nothing_prepared_is_sent_to_a_phone_until_it_is_brought_on(tmp_path):
    roster = tmp_path / "party.csv"
    roster.write_text("name,kind,encounter\nMira,scoundrel,\nMorwen,scoundrel,Ossuary\n")

    async def scene(session):
        mira, host = Caller(session, table.link), await hosts_page(session, table)
        handheld, public = await mira.sit(table.link, "Mira"), await mira.open("/table/live")
        await public.until(lambda: public.view["link"]["state"] == "live")
        await handheld.send("pick", 2)  # Morwen
        await handheld.until(lambda: handheld.view["seat"]["notice"])
        await handheld.press("back")
        await handheld.expect("Undo")
        await handheld.press("back", "ok")
        await handheld.expect("Menu")
        heard = "".join(handheld.heard + public.heard)
        assert [word for word in ("Morwen", "Ossuary", "Bring on") if word in heard] == []
        await host.press("ok", "ok")
        await host.send("turn", 1)
        await host.expect("Ossuary")
        await host.press("ok")
        await handheld.until(lambda: len(handheld.view["cast"]) == 2)
        assert [each["name"] for each in handheld.view["cast"]] == ["Mira", "Morwen"]

    with hosting(tmp_path / "data", "--roster", roster) as table:
        call(scene)


def test_a_phone_has_none_of_the_hosts_routes_and_no_other_site_has_a_phones(table):
    async def scene(session):
        ada = Caller(session, table.link)
        await ada.sit(table.link, "Ada")
        for path in ("/host/live", "/host/link.svg", "/handhelds/live", "/table/evenings/a/1"):
            assert (await ada.ask(path))[0] == 404
        for path in ("/table/command", "/table/encounters", "/table/roster", "/table/odds"):
            assert (await ada.ask(path, "POST"))[0] == 404
        assert (await ada.ask("/", Host="elsewhere.example"))[0] == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await ada.open(Origin="http://elsewhere.example")
        with pytest.raises(ConnectionRefusedError):
            await asyncio.open_connection(LISTEN, urlsplit(table.page).port)

    call(scene)


def test_a_phone_presses_only_its_own_keys_and_cannot_answer_for_the_host(table):
    async def scene(session):
        host, mallory = await hosts_page(session, table), Caller(session, table.link)
        bo = await Caller(session, table.link).sit(table.link, "Bo")
        line = await mallory.sit(table.link, "Ada")
        await line.send("pick", 2)
        await host.until(lambda: host.view["requests"])
        await bo.expect("3 linked")
        await host.expect("Ada asks")
        before, rows = (bo.screen(), host.screen()), host.view["phones"]
        [request] = host.view["requests"]
        await line.press("ok")
        await line.expect("Menu")
        for message in (
            *(["key", place, "ok", True] for place in (0, 1)),
            ["turn", 1, 1],
            ["answer", request["tag"], True],
            ["remove", rows[0]["id"]],
        ):
            other = await mallory.open()
            await other.send(*message)
            await other.reading
        assert (bo.screen(), host.screen(), host.view["phones"]) == (*before, rows)
        assert host.view["requests"] == [request | {"name": "Ada", "words": "Play Bo."}]

    call(scene)


def test_the_hosts_phone_takes_their_handheld_off_the_laptop(table):
    async def scene(session):
        host, caller = await hosts_page(session, table), Caller(session, table.link)
        await caller.join(table.link, "?host")
        phone = await caller.open()
        await host.until(lambda: host.view["requests"])
        [row] = host.view["phones"]
        await host.send("answer", host.view["requests"][0]["tag"], True)
        await host.until(lambda: host.view["face"] is None)
        await phone.until(lambda: phone.view["seat"]["is_host"])
        await phone.expect("Party")
        await asyncio.sleep(REACTION_MS / 1000)  # a press now could be meant for the request
        await host.press("back")
        await phone.press("ok")
        await phone.expect("Menu")
        assert host.view["face"] is None
        await host.send("remove", row["id"])
        await host.expect("Menu")

    call(scene)


@pytest.mark.parametrize(
    "messages",
    [
        [json.dumps(["ping", 1]).ljust(limits.LONGEST_MESSAGE + 1)],
        [json.dumps(["turn", limits.MOST_CLICKS + 1])],
        ["?"],
        [json.dumps(["ping", 1])] * 5000,
        [json.dumps(["pick", 0])] * 50,
    ],
    ids=["long", "far", "nonsense", "flood", "picks"],
)
def test_a_phone_past_a_limit_is_cut_off_alone_and_keeps_its_seat(table, messages):
    async def scene(session):
        caller = Caller(session, table.link)
        bo = await Caller(session, table.link).sit(table.link, "Bo")
        ada = await caller.sit(table.link, "Ada")
        await ada.socket.send_str(json.dumps(["ping", 7]).ljust(limits.LONGEST_MESSAGE))
        await ada.until(lambda: ada.view.get("pong") == 7)
        with contextlib.suppress(ConnectionError):
            for message in messages:
                await ada.socket.send_str(message)
        await ada.reading
        await bo.press("ok")
        await bo.expect("Menu")
        await (await caller.open()).expect("Bo")

    call(scene)


def test_a_phone_that_stops_answering_is_away_and_a_quiet_one_is_not(table):
    async def scene(session):
        host = await hosts_page(session, table)
        quiet, deaf = Caller(session, table.link), Caller(session, table.link)
        lines = [await quiet.sit(table.link, "Ada"), await quiet.open("/table/live")]
        await deaf.join(table.link)
        await deaf.open(autoping=False)
        for here in ([True, True], [True, False]):
            await host.until(lambda here=here: [p["is_here"] for p in host.view["phones"]] == here)
        assert not any(line.reading.done() for line in lines)

    call(scene)


def test_idle_connections_lock_nobody_out(table):
    async def scene(session):
        caller, link = Caller(session, table.link), urlsplit(table.link)
        ada = await caller.sit(table.link, "Ada")
        many = range(limits.MOST_CONNECTIONS + 20)
        idle = [await asyncio.open_connection(link.hostname, link.port) for _ in many]
        await Caller(session, table.link).sit(table.link, "Bo")
        assert sum(not reader.at_eof() for reader, _ in idle) < limits.MOST_CONNECTIONS
        await ada.expect("3 linked")
        for _ in range(limits.MOST_SOCKETS):
            newest = await caller.open()
        await ada.reading
        await newest.expect("▶Ada")
        for _, writer in idle:
            writer.close()

    call(scene)


def test_a_flood_of_requests_is_turned_away_and_holds_up_no_phone(table):
    async def scene(session):
        ada, stranger = Caller(session, table.link), Caller(session, table.link)
        await ada.sit(table.link, "Ada")

        async def pester():
            return [(await stranger.ask("/"))[0] for _ in range(3)]

        flood = asyncio.gather(*(pester() for _ in range(80)))
        await asyncio.sleep(0.5)
        assert (await ada.ask("/"))[0] == 200
        assert {status for each in await flood for status in each} == {403, 429}

    call(scene)


def test_two_runs_that_differ_in_a_sealed_bid_send_everyone_else_the_same(tmp_path):
    """Both start from copies of one folder, in which Ada and Bo are to bid for initiative."""
    first = tmp_path / "first"
    flash = Filesystem(first / "handhelds" / "play" / "1")
    seat_the_party(flash)
    with hosting(first) as table:

        async def seat(session):
            callers = [Caller(session, table.link) for _ in range(3)]
            for caller, name in zip(callers, ("Ada", "Bo", "Zoë"), strict=True):
                await caller.sit(table.link, name)
            return [caller.secret for caller in callers]

        secrets = call(seat)
    Player(flash=Filesystem(first / "handhelds" / "play" / "1")).arrange(
        "declare", [[1, 0, 0, 0, 0, 0], [2, 1, 0, 0, 0, 0]]
    )
    shutil.copytree(first, tmp_path / "second")

    async def watch(session, table, bid):
        ada, bo, zoe = (Caller(session, table.link, secret) for secret in secrets)
        host = Caller(session, table.page)
        places = [(each, path) for each in (bo, zoe) for path in ("/phone/live", "/table/live")]
        places += [(host, "/host/live"), (host, "/table/live")]

        async def settled(lines, seals):
            for line, (_, path) in zip(lines, places, strict=True):
                if path == "/table/live":
                    await line.until(lambda line=line: sealed_on(line) == seals)
                else:
                    await line.expect("Bo: init." if line is lines[0] else "🔒 Ada" * seals)
            await asyncio.sleep(1)

        async def everyone(seals):
            lines = [await caller.open(path) for caller, path in places]
            await settled(lines, seals)
            return lines

        bidder = await ada.open()
        await everyone(0)  # while the table starts, what is sent depends on when one looks
        lines = await everyone(0)
        await bidder.dial(bid)
        await bidder.press("ok")
        await settled(lines, 1)
        reloaded = await everyone(1)
        heard = [list(line.heard) for line in lines + reloaded]
        await lines[0].dial(5)
        await lines[0].press("ok")
        await lines[2].expect("Back:undo")
        return heard, lines[2].screen()

    runs = []
    for name, bid in (("first", 1), ("second", 9)):
        with hosting(tmp_path / name) as table:
            runs.append(call(lambda session, table=table, bid=bid: watch(session, table, bid)))
    (low, low_reveal), (high, high_reveal) = runs
    assert low == high
    assert all(len(heard) > 1 for heard in low[1:6]), "the seal itself is heard of"
    assert low_reveal != high_reveal


def sealed_on(line):
    bidding = line.view.get("bidding")
    return bidding and sum(seat["sealed"] for seat in bidding["seats"])
