"""`--url`. These tests send what a proxy would, and tests/engines has a real one."""

import asyncio
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from tabledial.errors import Problem
from tabledial.phones import address, limits
from tests.rig.desktop.callers import Caller, call
from tests.rig.desktop.lobby import Evening, flattened
from tests.rig.desktop.phones import LISTEN, hosting

NAME = "table.example.org"


class Far(Caller):
    def __init__(self, session, table):
        super().__init__(session, f"http://127.0.0.1:{table.port}")

    def _headers(self):
        forwarded = {"Host": NAME, "Origin": f"https://{NAME}", "X-Forwarded-For": "198.51.100.7"}
        return super()._headers() | forwarded


class Table:
    def __init__(self, running):
        self.page, self.link = running.page, running.link
        advice = next(line for line in running.program.stdout if "proxy" in line)
        self.port = int(advice.partition("127.0.0.1:")[2].partition(",")[0])
        self.nearby = f"http://{LISTEN}:{self.port}{urlsplit(self.link).path}"


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path, "--url", "HTTPS://Table.Example.org:443/") as running:
        yield Table(running)


@pytest.mark.slow
def test_a_far_phone_and_one_in_the_room_each_have_a_link_and_only_one_cookie_is_secure(table):
    async def is_secure(caller):
        invitation = caller.origin + urlsplit(table.link).path
        async with caller.session.get(invitation, headers=caller._headers()) as reply:
            return "Secure" in reply.headers["Set-Cookie"]

    async def scene(session):
        far, near = Far(session, table), Caller(session, table.nearby)
        assert [await is_secure(far), await is_secure(near)] == [True, False]
        await far.sit(table.link, "Ada")
        await near.sit(table.nearby, "Bo")
        shown = [
            b for b, _ in flattened((await Caller(session, table.page).draw("phones"))["blocks"])
        ]
        codes = [each["link"] for each in shown if each["is"] == "code"]
        assert codes == [table.link, table.nearby]

    assert table.link.startswith(f"https://{NAME}/join/")
    call(scene)


@pytest.mark.slow
def test_no_header_brings_a_far_phone_to_the_hosts_page(table):
    async def scene(session):
        ada, own = Far(session, table), urlsplit(table.page).netloc
        await ada.sit(table.link, "Ada")
        for host in (NAME, own, f"127.0.0.1:{table.port}", "localhost"):
            for path in ("/host", "/host/live", "/table/live", "/host/roster"):
                assert (await ada.ask(path, Host=host, Origin=f"http://{host}"))[0] in (403, 404)
        assert await ada.draw("forms.evening.undo") == {"gone": "That is for the Host"}
        assert (await ada.ask("/phone/here", "POST", Origin=f"http://{NAME}"))[0] == 403
        laptop = Caller(session, table.page)  # as if the proxy were given the wrong port
        assert (await laptop.ask("/host"))[0] == 200
        for header in ("X-Forwarded-For", "Forwarded", "Via"):
            assert (await laptop.ask("/host", **{header: "proxy"}))[0] == 403

    call(scene)


@pytest.mark.slow
def test_phones_behind_one_proxy_have_an_allowance_each(table):
    async def scene(session):
        ada, bo = Far(session, table), Far(session, table)
        await ada.sit(table.link, "Ada")
        await bo.sit(table.link, "Bo")
        answers = []

        async def pester():
            while 429 not in answers:
                answers.append((await ada.ask("/phone/here", "POST"))[0])

        flood = asyncio.gather(*(pester() for _ in range(3 * limits.REQUESTS[0])))
        while 429 not in answers:
            await asyncio.sleep(0.01)
        own = await asyncio.gather(*(bo.ask("/phone/here", "POST") for _ in range(20)))
        await flood
        assert {status for status, _ in own} == {204}

    call(scene)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        (NAME, "must begin with https://"),
        (f"http://{NAME}", "must begin with https://"),
        *((f"https://{each}", "not a web address") for each in ("", "a b", "a,", "a..b", "a:0")),
        (f"https://{NAME}/tabledial", "a whole site"),
    ],
)
def test_an_address_that_cannot_work_is_refused_with_its_cause(tmp_path, url, cause):
    with pytest.raises(Problem, match=cause):
        address.Addresses(tmp_path, LISTEN, url)


def test_with_a_proxy_no_local_network_is_needed(monkeypatch, tmp_path):
    monkeypatch.setattr(address, "networks", dict)
    with closing(address.Addresses(tmp_path, None, f"https://{NAME}")) as addresses:
        assert list(addresses.listeners) == [addresses.for_proxy]
        assert addresses.for_proxy.startswith("127.0.0.1:")


def test_a_reveal_goes_ahead_only_once_no_bid_can_be_taken_back(tmp_path):
    evening = Evening(tmp_path)
    ada, bo = evening.join("Ada"), evening.join("Bo")
    ada.tap("Challenge", "Bo")
    bo.tap("Technique 3")
    evening.host.tap("Start bidding")
    ada.tap("Blood/4", "Seal")
    assert evening.room.ahead.latest == {"upcoming": None}
    bo.tap("Seal")
    upcoming = evening.room.ahead.latest["upcoming"]
    assert ada.offers() == []
    evening.count_down()
    assert upcoming.items() <= evening.room.present.latest.items()
    assert evening.room.ahead.latest == {"upcoming": None}
