"""Who did what on a chain, and the Host's lock."""

import pytest

from handheld.network import HOST
from tablecore import kinds
from tablecore.story import tell
from tabledial.virtual import unit as units
from tests.rig.network.chain_play import act, hand_over, seated
from tests.rig.player import chain
from tests.rig.real import RealPlayer

ADA, BO, ZOE, VOSS, THUG, WATCH, GHOUL, RAT_1, RAT_2, KIT = range(1, 11)
TERMS = [[ADA, 0, 1, 0, 0, 0], [BO, 1, 1, 0, 0, 0]]
LATEST = "the latest event"

# What Ada's handheld may do unasked, and then one of everything else. Each may need a scene set.
OWN = [
    (["roll", "2d6"], []),
    (["unopposed", ADA, 0, 5], []),
    (["lose", ADA, 2, 2], []),
    (["take", ADA, 0, 1], []),
    (["propose", TERMS], []),
    (["check", ADA, "Brawn", "normal"], []),
    (["opposed_check", [ADA, BO], ["Brawn", "Thieving"]], []),
    (["test", ADA, 0, 9], []),
    (["next_turn", 1], [["game", "bits"], ["trial", "social", [1, 1, 6, 6] + [1, 1] * 3]]),
]
TRIAL = [["game", "bits"], ["trial", "social", [6, 6] + [1, 1] * 4]]
ASKED = [
    (["unopposed", BO, 0, 5], []),
    (["unopposed", ADA, 0, 5, VOSS], []),
    (["unopposed", ADA, 0, 5, None, True], [["correct", ADA, {"wounds": 3}]]),
    (["lose", VOSS, 2, 2], []),
    (["take", BO, 0, 1], []),
    (["propose", TERMS[::-1]], []),
    (["check", BO, "Thieving", "normal"], []),
    (["opposed_check", [BO, ADA], ["Thieving", "Brawn"]], []),
    (["test", BO, 0, 9], []),
    (["gain", ADA, 0, 1], [["lose", ADA, 0, 3]]),
    (["give", ADA, 0, 1], [["take", ADA, 0, 3]]),
    (["recover", [ADA], [0], True], []),
    (["correct", ADA, {"blood": 9}], []),
    (["group", [ADA, BO], 0, 3], []),
    (["declare", TERMS], []),
    (["loose", TERMS[0], 1, False, "actor", [1, 0, 0]], []),
    (["concede", LATEST, False], [["loose", TERMS[0], 1, False, "actor", [1, 0, 0]]]),
    (["wound", VOSS], []),
    (["scene", "open"], []),
    (["fight", False], []),
    (["undo", LATEST, False], []),
    (["redo", LATEST], [["scene", "open"], ["undo", LATEST, False]]),
    (["host", "abc123"], []),
    (["abandon"], [["propose", TERMS]]),
    (["new_evening"], []),
    (["game", "bits"], []),
    (["house", "overdraw", True], []),
    (["lock", False], []),
    (["note", None, "Hello"], []),
    (["together", [["scene", "open"]]], []),
    (["add", {"name": "Lu"}], []),
    (["edit", ADA, {"weapon": "swift"}], []),
    (["retire", VOSS], []),
    (["roster", [{"name": "Lu"}]], []),
    (["mooks", {"name": "Bat", "kind": "mook"}, 2], []),
    (["end_scene"], []),
    (["close_scene"], []),
    (["bring_on", "Crypt"], []),
    (["bring_back", BO], [["send_off", BO, "away"]]),
    (["send_off", VOSS, "retired"], []),
    (["discard", [GHOUL]], []),
    (["band", [RAT_1, RAT_2], "Rats"], []),
    (["name_scene", "Docks"], []),
    (["name_table", "Ours"], []),
    (["intent", None, "Escape"], []),
    (["counter", None, "Luck", 3], []),
    (["drop_counter", 0], []),
    (["free_bid", 2], []),
    (["auction", [ADA, BO]], []),
    (["rebid", LATEST], [["free_bid", 2], ["seal", 0], ["seal", 1]]),
    (["set_range", ADA, [BO], "far"], []),
    (["move", ADA, BO, 1], []),
    (["trial", "social"], TRIAL[:1]),
    (["next_turn", 0], TRIAL),
    (["end_trial"], TRIAL),
    (["seat", ADA, 5], []),
    (["private_roll", "2d6"], []),
    (["show_roll", 1], [["private_roll", "2d6"]]),
]


@pytest.fixture
def locked():
    host, ada, bo = seated(chain(3))
    host.menu("Table", "Host's lock")
    host.press("ok")
    host.wait(500)
    return host, ada, bo


@pytest.fixture
def pair():
    host, ada = seated(chain(2))
    host.arrange("roster", [{"name": "Ghoul", "encounter": "Crypt"}])
    host.arrange("mooks", {"name": "Rat", "kind": "mook"}, 2)
    host.arrange("add", {"name": "Kit"})
    host.arrange("counter", None, "Gold", 9)
    host.arrange("lock", True)
    return host, ada


def sent(host, ada, command, setting):
    """Returns a function that waits a while for the answer."""
    for step in setting:
        if step[0] == "seal":
            step = ["seal", host.node.round()[0], step[1], [100], False]
        host.arrange(*[host.table.count if each == LATEST else each for each in step])
    host.wait(2500)
    if "Back:done" in host.screen() or "OK:go on" in host.screen() or "OK:begin" in host.screen():
        host.press("back" if "Back:done" in host.screen() else "ok")
    command = [host.table.count if each == LATEST else each for each in command]
    sender = ada.node.next_sender()

    def answer():
        for _ in range(12):
            if (refusal := ada.node.submit(sender, command)) is not None:
                return refusal
            ada.wait(100)
        return None

    return answer


def test_every_command_is_tried():
    tried = {command[0] for command, _ in OWN + ASKED}
    assert set(kinds.TOPICS) | set(kinds.OWNERS) == tried | set(kinds.UNASKED) | {"mend"}


@pytest.mark.parametrize(("command", "setting"), OWN, ids=str)
def test_a_player_rolls_and_pays_for_their_own_character(pair, command, setting):
    assert sent(*pair, command, setting)() == ""
    assert pair[0].events()[-1].kind == command[0]


@pytest.mark.slow
@pytest.mark.parametrize(("command", "setting"), ASKED, ids=lambda value: str(value)[:40])
def test_anything_else_waits_for_the_host(pair, command, setting):
    host, ada = pair
    answer = sent(host, ada, command, setting)
    count = host.table.count
    assert answer() is None and host.table.count == count
    host.expect("Ada asks")
    host.press("ok")
    assert answer() == "" and host.events()[-1].kind == command[0]


def test_a_player_cannot_allow_their_own_request(pair):
    host, ada = pair
    sent(host, ada, ["retire", VOSS], [])()
    ((tag, _),) = host.node.requests()
    assert sent(host, ada, ["allow", tag, True], [])() == "Only the Host can allow that"
    assert VOSS in host.table.cast()


def test_the_news_and_the_story_name_the_sender():
    host, ada, bo = seated(chain(3))
    host.arrange("correct", BO, {"blood": 2})
    bo.wait(1000)
    bo.press("blood")
    bo.hold()
    for player in (host, ada):
        player.expect("Bo: Recovered")
    assert tell(host.events()[-1], host.table)[-1] == "Bo's handheld sent this."
    host.press("blood", "ok")
    assert "sent this" not in " ".join(tell(host.events()[-1], host.table))


def test_an_opposed_action_needs_no_leave(locked):
    act(*locked)


def test_the_host_reads_a_request_and_refuses_it(locked):
    host, ada, _ = locked
    ada.point_at("Captain Voss")
    ada.menu("Retire Captain Voss")
    ada.press("ok")
    ada.expect("for the Host to allow it")
    host.expect("Ada asks", "Captain Voss retires.")
    host.wait(1000)
    host.press("back")
    ada.expect("The Host says no")
    host.expect("OK:menu")
    assert VOSS in host.table.cast()


@pytest.mark.parametrize("leaving", ["back", "power"])
def test_a_request_ends_with_its_senders_waiting(locked, leaving):
    host, _, bo = locked
    bo.press("blood", "ok")
    host.expect("Bo asks")
    count = host.table.count
    if leaving == "back":
        bo.press("back")
    else:
        bo.reboot()
    host.wait(2500)
    assert "asks" not in host.screen() and host.table.count == count


@pytest.mark.parametrize(("key", "claims"), [("ok", [0, ADA, HOST]), ("back", [0, ADA, BO])])
def test_the_hosts_seat_is_claimed_only_with_leave(locked, key, claims):
    host, _, bo = locked
    bo.menu("Claim a seat", "The Host")
    host.expect("Bo asks", "Take the Host's seat")
    host.wait(1000)
    host.press(key)
    host.wait(1500)
    assert host.node.claims() == claims


def test_a_host_at_the_far_end_is_asked_too():
    first, ada, host = players = chain(3)
    hand_over(first, host, ada)
    seated(players, ["Ada"])
    first.menu("Claim a seat", "Zoë")
    host.menu("Table", "Host's lock")
    host.press("ok")
    for asker, name in ((first, "Zoë"), (ada, "Ada")):
        asker.wait(1000)
        asker.press("blood", "ok")
        host.expect(name + " asks", "Small recovery")
        host.wait(1000)
        host.press("ok")
        asker.expect("OK:menu")
        assert tell(first.events()[-1], first.table)[-1] == name + "'s handheld sent this."


@pytest.mark.parametrize(("key", "is_revealed"), [("ok", True), ("back", False)])
def test_a_loan_takes_the_hosts_leave_and_shows_no_bid(locked, key, is_revealed):
    host, ada, _ = locked
    host.arrange("declare", [TERMS[1], [ZOE, 2, 1, 0, 0, 0]])
    ada.expect("lend this handheld")
    ada.hold()
    ada.choose("Bo")
    ada.seal(7)
    host.expect("?")  # the Host's own dial is not taken away
    host.seal(2)
    host.expect("Ada asks", "Bid for Bo.")
    assert "7" not in host.screen()
    host.wait(1000)
    host.press(key)
    host.wait(1000)
    assert (host.events()[-1].kind == "initiative") == is_revealed


def test_a_pulled_cable_makes_nothing_of_a_request(locked):
    host, ada, _ = locked
    ada.press("blood", "ok")
    host.expect("Ada asks")
    count = host.table.count
    units.unlink(host.unit)
    host.wait(3000)
    assert "asks" not in host.screen() and host.table.count == count


def asked(host, key, *words):
    host.expect(*words)
    host.wait(1000)
    host.press(key)


@pytest.mark.parametrize(
    ("setting", "key", "result"),
    [
        ([["roll", "2d6"]], "back", "OK:done"),
        ([["game", "steel"], ["check", BO, "Thieving", "normal"]], "back", "OK:done"),
        ([["game", "bits"], ["test", BO, 0, 9]], "back", "OK:done"),
        ([["lose", BO, 1, 10]], "ok", "SLOWED"),
    ],
    ids=str,
)
def test_a_host_who_is_reading_a_result_is_asked_and_then_has_it_back(locked, setting, key, result):
    host, ada, _ = locked
    for command in setting:
        host.arrange(*command)
    ada.expect(result)
    ada.wait(500)
    ada.press(key)
    ada.press(*["back"] * (key == "ok"), "ok")
    asked(host, "back", "Ada asks", "Undo:")
    ada.expect("The Host says no")
    host.expect(result)


def test_a_request_waits_for_the_host_to_spell_a_note(locked):
    host, ada, _ = locked
    host.arrange("lose", BO, 2, 10)
    ada.expect("REPUTATION")
    ada.wait(500)
    host.press("roll", "ok")
    ada.press("ok", "blood", "ok")
    ada.expect("for the Host to allow it")
    host.press("ok", "roll")
    host.expect("Ada asks")
    assert host.events()[-1].facts()["text"] == "Aa"


def at_a_tie(host, ada, bo):
    host.arrange("auction", [ADA, BO])
    for player in (ada, bo):
        player.expect("?")
        player.seal(4)
    for player in (host, ada, bo):
        player.expect("A tie for first")
    host.wait(500)


def test_of_two_who_ask_for_one_thing_the_second_is_not_left_waiting(locked):
    host, ada, bo = locked
    at_a_tie(*locked)
    ada.press("roll")
    bo.press("roll")
    asked(host, "ok", "Ada asks", "Ada and Bo bid again")
    bo.expect("Finish or cancel the bidding")
    host.expect("lend this handheld")


def test_a_request_is_worded_afresh_when_the_table_changes_under_it(locked):
    host, ada, _ = locked
    host.arrange("correct", ADA, {"blood": 9})
    ada.wait(1000)
    ada.press("blood")
    ada.hold()
    host.expect("Ada asks", "9 > 10")
    host.arrange("correct", ADA, {"blood": 1})
    host.expect("Ada asks", "1 > 10")


def test_a_request_from_beyond_a_pulled_cable_does_not_come_back(locked):
    host, ada, bo = locked
    bo.press("blood", "ok")
    host.expect("Bo asks")
    units.unlink(host.unit)
    bo.expect("No keeper")
    units.link(host.unit, ada.unit)
    bo.expect("was not made", within=5000)
    host.wait(2500)
    assert host.node.requests() == []


@pytest.mark.parametrize("player", [0, 2])
def test_a_loan_in_a_free_bid_is_asked_for_though_nobody_has_a_seat(player):
    host, second, _ = chain(3)
    host.arrange("lock", True)
    host.arrange("free_bid", 3)
    second.expect("?")
    second.seal(5)
    assert host.node.round()[1] == [1]
    second.hold()
    second.choose(f"Player {player + 1}")
    second.press("ok")
    second.seal(6)
    second.expect("for the Host to allow it")
    host.press("back")  # from the Host's own dial
    host.expect("A player asks", f"Bid for Player {player + 1}.")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["check", BO, "Thieving", "normal"], "Check for Bo: Thieving, normal."),
        (["check", None, "Thieving", "normal"], "Check for the party: Thieving, normal."),
        (["correct", ADA, {"blood": 9}], "Ada is corrected: Blood 10 > 9."),
        (
            ["edit", ADA, {"ratings": [1, 2, 3], "weapon": "swift", "maxima": [50, 0, 0]}],
            "Edit Ada. Power 3 > 1, Cunning 1 > 3, Weapon Heavy > Swift, Most Gold 9 > 50.",
        ),
        (
            ["edit", KIT, {"name": "Kat", "traits": [["Lore", 4]]}],
            "Edit Kit. Name Kit > Kat, Lore none > Legendary.",
        ),
        (
            ["auction", [ADA, BO, ZOE, VOSS, THUG, WATCH, RAT_1, RAT_2], 0],
            "8 characters bid for a lot in Gold, and the winner pays.",
        ),
        (["note", None, "é" * 100], "Note: " + "é" * 61 + "…"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_host_is_told_what_a_request_would_do(pair, command, words):
    sent(*pair, command, [])()
    assert [each for _, each in pair[0].node.requests()] == [words]


def test_the_host_goes_back_to_the_trial_after_a_request(locked):
    host, ada, _ = locked
    host.arrange("game", "bits")
    host.arrange("trial", "social", [6, 6] + [1, 1] * 3)
    for player in (host, ada):
        player.expect("OK:begin")
        player.wait(500)
        player.press("ok")
    ada.press("ok")
    asked(host, "back", "Ada asks")
    host.expect("Your turn")


def test_a_player_who_holds_the_keeper_cannot_put_the_table_away():
    first, host = chain(2)
    hand_over(first, host)
    host.menu("Table", "Host's lock")
    host.press("ok")
    first.wait(1000)
    first.menu("Table")
    first.turn(-1)
    assert "▶Host's lock" in first.screen().replace("▶ ", "▶")


def test_an_edit_is_asked_for_over_a_result_on_real_micropython(tmp_path):
    table = []
    with RealPlayer(tmp_path, table=table) as host, RealPlayer(tmp_path, table=table) as ada:
        units.link(*table)
        host.start()
        ada.expect("2 linked", within=10_000)
        ada.menu("Claim a seat", "Ada")
        host.menu("Table", "Host's lock")
        host.press("ok", "roll")
        ada.expect("OK:done")
        ada.press("ok")
        ada.menu("Edit", "Weapon", "Swift", "✓ Save")
        asked(host, "back", "Edit Ada. Weapon Heavy >")
        ada.expect("Not saved", "The Host says no")
        host.expect("Roll:again")
