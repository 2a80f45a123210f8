"""Three evenings on two linked handhelds, on real MicroPython and under the heap cap."""

import json

import pytest

from tabledial.archive import Archive
from tabledial.virtual import unit as units
from tabledial.web import views
from tests.rig.desktop.desk import tabledial
from tests.rig.evening import go_home
from tests.rig.network.chain_play import seated
from tests.rig.real import RealPlayer

PREPARED = """\
name,kind,count,encounter
Smuggler,mook,3,Quayside
Ghoul,mook,2,Crypt
Sexton,elite,,Crypt
Countess Orlok,elite,,Belfry
Kraken,elite,,Deeps
"""
SECRETS = {
    "Quayside": ("Smuggler",),
    "Crypt": ("Ghoul", "Sexton"),
    "Belfry": ("Countess", "Orlok"),
    "Deeps": ("Kraken",),
}
BO = 2


class Group:
    """The Host, and a player who reads all that is public for what is not yet brought on."""

    def __init__(self, host, ada, folder):
        self.host, self.ada, self.folder = host, ada, folder
        self.hidden = dict(SECRETS)
        self._checked = 0  # the events that the page has shown
        self._seen = set()
        wait = host.wait

        def wait_and_look(ms):
            wait(ms)
            self._seen.add(ada.screen())

        host.wait = ada.wait = wait_and_look

    def desktop(self, *words, player=None):
        player = player or self.host
        with player.running():
            return tabledial(self.folder, *words, "--device", player.device).stdout

    def recap(self):
        return tabledial(self.folder, "export", "--format", "recap").stdout

    def bring_on(self, encounter):
        self.look_for_spoilers()
        self.host.menu("Bring on", encounter)
        self.ada.expect(encounter)
        self._seen.clear()
        del self.hidden[encounter]
        self.host.wait(2000)

    def look_for_spoilers(self):
        self.ada.menu("History")
        for _ in range(12):
            self.ada.turn(1)
        self.ada.press("back")
        self.ada.menu("Off stage")
        self.ada.press("back")
        go_home(self.ada)
        self.desktop("sync")
        with Archive(self.folder) as archive:
            journal = archive.latest()
            numbers = range(self._checked + 1, archive.count(journal) + 1)
            page = [json.dumps(views.table_at(archive, journal, number)) for number in numbers]
        self._checked += len(page)
        assert page and len(self._seen) > 3
        public = "\n".join([*self._seen, *page, self.recap()])
        for encounter, foes in self.hidden.items():
            assert [word for word in (encounter, *foes) if word in public] == []

    def fight(self, foe):
        host, ada = self.host, self.ada
        ada.challenge("Ada", "blood", foe, "sweat")
        host.expect("Start bidding")
        host.start_bidding()
        for bids in ((2, 1), ({"blood": 2}, {"sweat": 1})):
            for player, bid in zip((ada, host), bids, strict=True):
                player.turn(1)
                player.seal(bid)
            for player in (ada, host):
                player.await_totals()
        for player in (ada, host):
            go_home(player)

    def end_scene(self):
        self.host.menu("End scene")
        self.host.press("ok")
        self.host.menu("Party recovery", "Full: all three")
        go_home(self.host)

    def next_week(self):
        for player in (self.host, self.ada):
            player.reboot()
        self.ada.wait(3000)
        for player in (self.host, self.ada):
            go_home(player)
        self.host.menu("Table", "New evening")
        self.host.press("ok")
        go_home(self.host)


@pytest.mark.slow
def test_three_evenings_spoil_nothing_and_are_restored(tmp_path):
    table, roster = [], tmp_path / "foes.csv"
    roster.write_text(PREPARED)
    with RealPlayer(tmp_path, table=table) as host, RealPlayer(tmp_path, table=table) as ada:
        units.link(*table)
        host.start()
        ada.expect("Ada", "2 linked", within=10_000)
        seated([host, ada])
        group = Group(host, ada, tmp_path / "archive")
        group.desktop("roster", "load", roster)
        group.bring_on("Quayside")
        group.fight("Smuggler 2")
        group.end_scene()
        host.act_alone("Bo", "sweat", 7)
        go_home(host)
        spent = host.state()[f"#{BO}"]

        group.next_week()
        host.point_at("Bo")
        host.menu("Send off Bo")
        host.press("ok")
        group.bring_on("Crypt")
        group.fight("Sexton")
        group.end_scene()

        group.next_week()
        host.menu("Off stage", "Bo away", "Bring back")
        assert host.state()[f"#{BO}"] == spent and spent[1] < 10
        group.bring_on("Belfry")
        group.fight("Countess Orlok")
        group.look_for_spoilers()
        played = host.state()
        assert ada.state() == played and played["evening"] == 3

    recap = group.recap()
    assert all(word in recap for word in ("Smuggler", "Sexton", "Countess Orlok", "Bo is away"))
    assert "Kraken" in tabledial(group.folder, "log").stdout
    (tmp_path / "new").mkdir()
    with RealPlayer(tmp_path / "new", seed=5) as spare:
        group.desktop("restore", player=spare)
        spare.reboot()
        restored = spare.state()
        assert restored.pop("restored") and restored == played
        go_home(spare)
        spare.menu("Bring on", "Deeps")
        spare.point_at("Kraken")
