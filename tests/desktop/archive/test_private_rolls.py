"""Nothing that the players can see depends on how a private roll fell, until it is shown."""

import asyncio
import csv
import json
import re

import pytest

from tablecore.common.rolls import private_rolls
from tabledial.archive import Archive
from tabledial.client import connect
from tabledial.device.sync import sync
from tabledial.web import listening, views
from tests.rig.desktop import campaign
from tests.rig.desktop.callers import Caller, call
from tests.rig.desktop.desk import client_of, plug_in, tabledial
from tests.rig.desktop.phones import hosting
from tests.rig.player import Player

AMBUSH = ["private_roll", "2d100+70000 # Ambush", [83, 59], campaign.VOSS]
TOLD = "Captain Voss's 2d100+70000 (Ambush) rolls 83 59 (entered): 70142."
PRIVATE = "The Host rolls in private."
RANDOM_TAG = re.compile(r"pc\w{4}\.\w{6}")  # of the desktop's command to restore
FORMS = ("recap", "markdown", "csv", "json")


def written(folder):
    exports = {form: ("export", "--format", form) for form in FORMS}
    commands = exports | {"log": ("log",), "log --json": ("log", "--json")}
    return {name: tabledial(folder, *words).stdout for name, words in commands.items()}


def public(folder, monkeypatch, dice):
    """The page after each event, the log and the exports, of evenings with private rolls."""
    player = Player().start()
    player.arrange("private_roll", dice)
    player.arrange("intent", None, "Slip past")
    player.arrange("private_roll", dice, None, campaign.VOSS)
    campaign.undo(player)
    player.arrange("new_evening", 2)
    for _ in range(5):  # more than can wait to be shown
        player.arrange("private_roll", dice)
    with Archive(folder) as archive:
        sync(client_of(player), archive)
        counts = range(1, player.table.count + 1)
        pages = [views.table_at(archive, archive.latest(), count) for count in counts]
    for evening in (each for page in pages for each in page["evenings"]):
        del evening["synced"]
    spare = Player(1)
    plug_in(monkeypatch, spare=spare)
    tabledial(folder, "restore", typed="y\n")  # whose checkpoint holds those that wait
    tabledial(folder, "sync")
    assert len(private_rolls.serials(spare.table.state)) == private_rolls.MOST_WAITING
    return pages, {name: RANDOM_TAG.sub("", text) for name, text in written(folder).items()}


def test_the_page_the_log_and_the_exports_are_the_same_whatever_was_rolled(tmp_path, monkeypatch):
    pages, texts = public(tmp_path / "one", monkeypatch, "2d6")  # dice that are tallied
    assert (pages, texts) == public(tmp_path / "other", monkeypatch, "3d20kh1>=15 # Trap")
    assert pages[-1]["result"]["headline"] == PRIVATE
    assert [name for name in texts if PRIVATE not in texts[name]] == ["recap"]  # it tells no roll


def test_once_it_is_shown_the_log_and_the_exports_tell_it_and_it_is_tallied(tmp_path):
    player = Player().start()
    player.arrange("private_roll", "2d6 # Ambush", None, campaign.VOSS)
    player.arrange("private_roll", "2d6 # Trap")
    player.arrange("show_roll", 1)
    with Archive(tmp_path) as archive:
        sync(client_of(player), archive)
    texts = written(tmp_path)
    assert [name for name in texts if "Ambush" not in texts[name]] == ["recap"]
    assert [name for name in texts if "Trap" in texts[name]] == []
    *_, hidden, shown = json.loads(texts["json"])
    (first, second), total = shown["facts"]["dice"], shown["facts"]["total"]
    assert (hidden["changes"], shown["changes"]) == ([], [[f"2d6={total}", None, 1]])
    *_, row = csv.DictReader(texts["csv"].splitlines())
    cells = [row[column] for column in ("who", "dice", "total")]
    assert cells == ["Captain Voss", f"{first} {second}", str(total)]


@pytest.mark.slow
def test_no_page_or_phone_is_sent_a_private_roll_until_it_is_shown(tmp_path):
    def do(*command):
        port = listening.last_port(tmp_path, listening.PLAYS_USB)
        with connect(f"socket://{listening.HOST}:{port}") as handheld:
            handheld.command(list(command))

    async def scene(session):
        ada = Caller(session, table.link)
        phone = await ada.sit(table.link, "Ada")
        pages = [phone, await Caller(session, table.page).open("/table/live")]

        async def headed(words):
            for page in pages:
                await page.until(lambda page=page: words in str(page.view.get("result")))

        await asyncio.to_thread(do, *AMBUSH)
        await headed(PRIVATE)
        heard = b"".join(message for line in pages for message in line.heard).decode()
        secrets = ("70142", "70000", "Ambush", "83 59", "83, 59", "100, 83")
        assert [secret for secret in secrets if secret in heard] == []

        await asyncio.to_thread(do, "show_roll", 1)
        await headed(TOLD)
        for page in pages:
            (hand,) = page.view["result"]["hands"]
            assert (hand["dice"], hand["total"]) == ([[100, 83], [100, 59]], 70142)

    with hosting(tmp_path) as table:
        call(scene)
