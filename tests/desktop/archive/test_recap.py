"""The players' recap, an action's goal, what each format gives away, and tables by name."""

import csv
import io
import json

import pytest
from markdown_it import MarkdownIt

from tablecore.characters import sheets
from tablecore.common.party.edits import differences
from tabledial.archive import Archive
from tabledial.device.sync import sync
from tabledial.errors import Problem
from tabledial.web import views
from tests.rig.desktop import campaign
from tests.rig.desktop.campaign import ADA, BO, POWER, THUG, VOSS, ZOE, contest, sell, undo
from tests.rig.desktop.desk import client_of, plug_in, tabledial
from tests.rig.player import Player, chain

RECAP = """\
# The Ashen Road

## Evening 1

### The Docks

- Ada, Bo and Zoë join the party. Enter Captain Voss, Dock Thug and City Watch.
- **Force the warehouse door.** Ada uses Power unopposed, and succeeds.
- **Silence the lookout.** Bo (Technique, to Wound) acts against Dock Thug (Power). \
Bo wins initiative. Bo achieves the goal. Bo runs out of Sweat: Slowed. \
Dock Thug now has 1 Wound and is out of the fight.
- Ada (Power, to Wound) acts against Captain Voss (Technique, to Wound). \
Captain Voss wins initiative. Captain Voss achieves the goal. \
Ada runs out of Blood: a Wound. Ada now has 2 Wounds.
- *Voss escapes by barge with the ledger.*
- *Ada: A scar through one eyebrow*
- Small recovery of Blood, Sweat and Tears for Ada, Bo and Zoë.

## Evening 2

- Bo is away.

### Crypt

- Crypt: enter Ghoul ×2 and The Sexton.
- **Talk the Sexton out of his keys.** Zoë (Cunning) acts against The Sexton (Cunning). \
Zoë wins initiative. Zoë achieves the goal. Zoë runs out of Tears: Reputation lost.

## How the party stands

- **Ada**: Blood 10/10, Sweat 10/10, Tears 12/12, 2 Wounds. *A scar through one eyebrow*
- **Zoë**: Blood 10/10, Sweat 10/10, Tears 10/10, 1 Reputation lost.
- **Bo** (away): Blood 10/10, Sweat 10/10, Tears 10/10, Slowed.
"""
MARKUP = [
    "1. First",
    "- Bo",
    "+ Ada",
    "# Top",
    "---",
    "> q",
    "<b>Z</b> &amp;",
    "*a* _b_ `c`",
    "x\\",
    "Sir: Kay",
]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return synced(tmp_path_factory.mktemp("campaign"), campaign.two_evenings())


def synced(folder, *players):
    with Archive(folder) as archive:
        for player in players:
            sync(client_of(player), archive)
    return folder


def recap(folder, *options):
    return tabledial(folder, "export", "--format", "recap", *options).stdout


def lines(folder, player):
    """Between the party's entrance and how it stands."""
    story = recap(synced(folder, player)).partition("## How the party")[0]
    return [line.removeprefix("- ") for line in story.splitlines() if line][3:]


def test_a_campaign_is_told_as_a_player_would(played, tmp_path):
    assert recap(played) == RECAP
    recap(played, "--output", tmp_path / "recap.md")
    assert (tmp_path / "recap.md").read_text(encoding="utf-8") == RECAP


def test_one_evening_ends_with_the_party_as_it_then_stood(played):
    first = recap(played, "--evening", 1)
    assert ("Crypt" in first, "away" in first, "- **Bo**: Blood" in first) == (False, False, True)
    with pytest.raises(Problem, match="Evening 3 is not"):
        recap(played, "--evening", 3)


@pytest.mark.parametrize(
    ("command", "tells_all"),
    [
        ("log", True),
        ("log --json", True),
        ("export --format json", True),
        ("export --format csv", True),
        ("export --format markdown", False),
        ("export --format recap", False),
    ],
)
def test_only_the_hosts_records_name_what_is_prepared(played, command, tells_all):
    text = tabledial(played, *command.split()).stdout
    assert ("Orlok" in text, "Belfry" in text, "Sexton" in text) == (tells_all, tells_all, True)


def test_an_entrance_is_a_secret_again_with_all_that_was_undone_to_reach_it(tmp_path):
    player = Player().start()
    player.arrange("roster", campaign.PREPARED)
    before = player.table.undoable
    player.arrange("bring_on", "Belfry")
    orlok = player.character("Countess Orlok").who
    contest(player, (ADA, POWER, 1), (orlok, POWER, 1), (1, 3), (2, 5))
    player.arrange("bring_on", "Crypt")
    player.arrange("close_scene")
    while player.table.undoable != before:
        undo(player)
    player.arrange("unopposed", BO, POWER, 4)
    with Archive(synced(tmp_path, player)) as archive:
        view = views.table_at(archive, player.node.shelf.journal.id, player.table.count)
    public = json.dumps(view) + tabledial(tmp_path, "export", "--format", "markdown").stdout
    assert [word for word in ("Orlok", "Belfry", "Crypt", "Ghoul") if word in public] == []
    assert [each["sentences"][0] for each in view["story"]["entries"][:3]] == [
        "Bo uses Power unopposed: cost 4, pays 3 Blood.",
        "Undone: Something is brought on.",
        "Something is brought on.",
    ]
    assert [line["name"] for line in view["chart"]["lines"]] == ["Bo"]
    assert "acts against Countess Orlok" in tabledial(tmp_path, "log").stdout


def test_an_undone_entrance_is_a_secret_though_it_is_too_long_ago_for_the_page(
    tmp_path, monkeypatch
):
    player = Player().start()
    player.arrange("roster", campaign.PREPARED)
    player.arrange("bring_on", "Belfry")
    entrance = player.table.count
    player.arrange("unopposed", player.character("Countess Orlok").who, POWER, 4)
    while player.table.undoable >= entrance:
        undo(player)
    monkeypatch.setattr(views.evening, "MOST_EVENTS", player.table.count - entrance)
    with Archive(synced(tmp_path, player)) as archive:
        view = views.table_at(archive, player.node.shelf.journal.id, player.table.count)
    assert [each["sentences"] for each in view["story"]["entries"]] == [
        ["Undone: Something is brought on."]
    ]
    assert "Orlok" not in json.dumps(view)


def test_the_log_has_each_goal_with_its_action(played):
    told = " ".join(tabledial(played, "log").stdout.split())
    assert "acts against Dock Thug (Power). Goal: Silence the lookout 9 " in told
    events = json.loads(tabledial(played, "log", "--json").stdout)
    assert [(each["kind"], each["goal"]) for each in events if "goal" in each] == [
        ("unopposed", "Force the warehouse door"),
        ("declare", "Silence the lookout"),
        ("declare", "Talk the Sexton out of his keys"),
    ]


def test_a_goal_outlasts_a_retake_and_goes_with_its_own_undo(tmp_path):
    player = Player().start()
    player.arrange("intent", None, "Leap")
    player.arrange("roll", "2d6")
    player.arrange("unopposed", BO, POWER, 1)
    undo(player)
    player.arrange("unopposed", ADA, POWER, 1)
    player.arrange("intent", player.table.count, "A mistake")
    undo(player)
    player.arrange("unopposed", ZOE, POWER, 1, THUG)
    assert lines(tmp_path, player) == [
        "**Leap.** Ada uses Power unopposed, and succeeds.",
        "Zoë uses Power unopposed to Wound Dock Thug, and succeeds. "
        "Dock Thug now has 1 Wound and is out of the fight.",
    ]


def test_an_opposed_action_is_one_line_however_it_ends(tmp_path):
    player = Player().start()
    sides = (ADA, POWER, 0), (BO, POWER, 0)
    contest(player, *sides)
    player.arrange("abandon")
    contest(player, *sides, (1, 0), (0, 1))
    contest(player, (BO, POWER, 0), (ADA, POWER, 0), (0, 1), (1, 0))
    contest(player, *sides, (1, 0))
    player.arrange("abandon")
    player.arrange("correct", THUG, {"blood": 1})
    contest(player, (THUG, POWER, 0), (BO, POWER, 0), (1, 0))
    assert lines(tmp_path, player) == [
        "Ada (Power) acts against Bo (Power). Ada wins initiative. Ada is stymied.",
        "Bo (Power) acts against Ada (Power). Ada wins initiative. Ada is stymied.",
        "Ada (Power) acts against Bo (Power). Ada wins initiative. The bidding is called off.",
        "Dock Thug (Power) acts against Bo (Power). Dock Thug wins, but falls. "
        "Dock Thug runs out of Blood: a Wound. Dock Thug now has 1 Wound and is out of the fight.",
    ]


def test_loose_bids_are_one_action(tmp_path):
    player = Player().start()
    player.arrange("intent", None, "Hold the door!")
    for role in ("initiative", "defender"):
        player.arrange("loose", [ADA, POWER, 0, 0, 0, 0], POWER, False, role, [1, 0, 0])
    assert lines(tmp_path, player) == [
        "**Hold the door!** Ada bids 1 Blood for initiative (Power). "
        "Ada bids 1 Blood to defend (Power)."
    ]


def test_a_conceded_bid_costs_only_its_wound(tmp_path):
    player = Player().start()
    player.arrange("loose", [ADA, POWER, 0, 0, 0, 0], POWER, False, "defender", [10, 10, 0])
    player.arrange("concede", player.table.count, True)
    assert lines(tmp_path, player) == [
        "Ada bids 10 Blood and 10 Sweat to defend (Power). "
        "Ada loses the goal, has the bid back and takes a Wound. Ada now has 1 Wound."
    ]


def test_the_dice_games_have_no_sums(tmp_path):
    player = Player().start()
    player.arrange("check", ADA, "Brawn", "normal", None, [1, 1, 0, 0])
    player.arrange("check", VOSS, "Melee", "normal", None, [-1, -1, -1, 0])
    player.arrange("game", "bits")
    player.arrange("trial", "environmental", [1, 1, 6, 6, 1, 1, 1, 1])
    player.arrange("intent", None, "Swim")
    player.arrange("test", ADA, 0, 7, False, False, [6, 6])
    assert lines(tmp_path, player) == [
        "Ada succeeds at Brawn.",
        "Captain Voss fails at Melee.",
        "An environmental trial begins with Ada, and runs clockwise.",
        "**Swim.** Ada critically passes a test of Body at threat 7.",
    ]
    assert "- **Ada**: Body 3, Interaction 1, Thought 0." in recap(tmp_path)


def test_an_attack_has_its_target_and_a_contest_its_traits(tmp_path):
    player = Player().start()
    player.arrange("check", ADA, "Brawn", "normal", [THUG, "ranged", 0], [1, 1, 1, 1])
    for dice in ([1, 0, 0, 0], [-1, 0, 0, 0], [0, 0, 0, 0]):
        player.arrange("opposed_check", [ADA, VOSS], ["Brawn", "Melee"], None, 0, dice + [0] * 4)
    assert lines(tmp_path, player) == [
        "Ada succeeds at Brawn. It is a ranged attack on Dock Thug, at Near.",
        "Brawn against Melee: Ada beats Captain Voss by 1.",
        "Melee against Brawn: Captain Voss beats Ada by 1.",
        "Brawn against Melee: Ada and Captain Voss tie at Great. Nothing changes.",
    ]


def test_a_change_of_side_is_told_and_so_is_news_of_one_of_the_party_who_is_away(tmp_path):
    player = Player().start()
    player.arrange("edit", VOSS, {"party": True})
    player.arrange("edit", BO, {"party": False})
    player.arrange("send_off", ZOE, "away")
    player.arrange("send_off", BO, "away")
    player.arrange("edit", ZOE, {"name": "Lady Zoë", "note": "Married"})
    player.arrange("edit", BO, {"name": "The Mask"})
    for note in ("A spy", "A double agent"):
        player.arrange("roster", [{"name": "Kit", "note": note, "encounter": "Inn"}])
    assert lines(tmp_path, player) == [
        *("Captain Voss joins the party.", "Bo leaves the party.", "Zoë is away.", "Bo is away."),
        *("Zoë is now called Lady Zoë.", "*Lady Zoë: Married*"),
    ]


def test_scenes_take_their_names(tmp_path):
    player = Player().start()
    player.arrange("close_scene")
    player.arrange("name_scene", "Tavren")
    player.arrange("name_scene", "Tavern")
    player.arrange("unopposed", ADA, POWER, 1)
    player.arrange("name_scene", "Street")
    player.arrange("bring_back", VOSS)
    player.arrange("close_scene")
    player.arrange("unopposed", BO, POWER, 1)
    assert lines(tmp_path, player) == [
        *("### Tavern", "Ada uses Power unopposed, and succeeds."),
        *("### Street", "Enter Captain Voss."),
        *("### Later", "Bo uses Power unopposed, and succeeds."),
    ]


@pytest.mark.parametrize("text", MARKUP)
def test_users_text_renders_as_itself(tmp_path, text):
    player = Player()
    player.arrange("name_table", text)
    player.arrange("name_scene", text)
    player.arrange("add", {"name": text, "note": text})
    player.arrange("note", None, text)
    player.arrange("intent", None, text + "!")
    player.arrange("unopposed", 1, POWER, 4)
    tokens = MarkdownIt().enable("strikethrough").parse(recap(synced(tmp_path, player)))
    shown = ["".join(each.content for each in token.children) for token in tokens if token.children]
    assert shown == [
        *(text, "Evening 1", text, f"{text} joins the party.", text),
        *(f"{text}! {text} uses Power unopposed, and succeeds.", "How the party stands"),
        f"{text}: Blood 9/10, Sweat 10/10, Tears 10/10. {text}",
    ]
    assert not any(each.type == "html_inline" for token in tokens for each in token.children or ())


def test_a_campaign_goes_on_through_a_restore_and_is_known_by_its_name(tmp_path, monkeypatch):
    other, spare = Player(seed=1).start(), Player(seed=2)
    synced(tmp_path, other, campaign.two_evenings())
    plug_in(monkeypatch, COM3=spare)
    restored = tabledial(tmp_path, "restore", "--table", "the ashen").stdout
    assert restored.startswith("Restoring the table of The Ashen Road: evening 2")
    spare.arrange("note", None, "Dawn comes.")
    assert tabledial(tmp_path, "sync").stdout.startswith("The Ashen Road (journal ")
    assert "The Ashen Road (journal " in tabledial(tmp_path, "doctor").stdout
    result = tabledial(tmp_path, "export", "--format", "recap")
    ending = "Tears: Reputation lost.\n"
    assert result.stdout == RECAP.replace(ending, ending + "- *Dawn comes.*\n")
    assert "For another, give --table: Ada, Bo, Zoë (journal " in result.stderr
    assert recap(tmp_path, "--table", "Ada").startswith("# Ada, Bo, Zoë\n")
    log = tabledial(tmp_path, "log", "--journal", "The Ashen Road").stdout
    assert (log.startswith("Evening 1 of The Ashen Road (journal "), "Dawn" in log) == (True, True)


def test_a_name_still_means_the_campaign_after_going_back_in_it(tmp_path, monkeypatch):
    player = Player().start()
    player.arrange("name_table", "Road")
    player.arrange("unopposed", ADA, POWER, 4)
    player.arrange("unopposed", BO, POWER, 4)
    plug_in(monkeypatch, COM3=player)
    tabledial(synced(tmp_path, player), "restore", "--after", player.table.count - 1)
    player.arrange("unopposed", ZOE, POWER, 4)
    told = recap(synced(tmp_path, player), "--table", "Road")
    assert [name for name in ("Ada", "Bo", "Zoë") if f"{name} uses" in told] == ["Ada", "Zoë"]
    assert "Ada uses Power" in tabledial(tmp_path, "log", "--table", "Road").stdout
    with pytest.raises(Problem, match="Several tables"):
        tabledial(tmp_path, "restore", "--table", "Road", "--yes")


def test_two_tables_of_one_name_are_never_chosen_between(tmp_path):
    players = [Player(seed).start() for seed in (1, 2, 3)]
    for blood, (player, name) in enumerate(zip(players, ("Road", "Road", "Roadside"), strict=True)):
        player.arrange("name_table", name)
        player.arrange("correct", ADA, {"blood": blood + 1})
    synced(tmp_path, *players)
    with pytest.raises(
        Problem, match=r"Several tables.*\n.*: Road \(\w+ \w+\); Road \(\w+ \w+\)\.$"
    ):
        recap(tmp_path, "--table", "road")
    assert recap(tmp_path, "--table", "roads").startswith("# Roadside")


def test_losses_gains_and_a_group_are_told(tmp_path):
    player = Player().start()
    player.arrange("counter", None, "Luck", 3)
    player.arrange("lose", ZOE, 2, 11)
    player.arrange("gain", ZOE, 2, 1)
    player.arrange("intent", None, "Climb the wall")
    player.arrange("group", [ADA, BO], POWER, 2)
    player.arrange("take", BO, 0, 3)
    player.arrange("give", BO, 0, 1)
    assert lines(tmp_path, player) == [
        "Zoë loses 11 Tears. Zoë runs out of Tears: Reputation lost.",
        "Zoë gains 1 Tears.",
        "**Climb the wall.** Ada and Bo use Power unopposed, and succeed.",
        "Bo loses 3 Luck. None is left.",
        "Bo gains 1 Luck.",
    ]
    assert "Tears 10/10, Luck 1/3." in recap(tmp_path)


def test_an_auction_is_told_if_its_bidders_have_names(tmp_path):
    player = Player().start()
    player.arrange("counter", None, "Gold", 20)
    for opening in (["auction", [ADA, BO, ZOE], 0], ["free_bid", 3]):
        player.arrange(*opening)
        sell(player, 3, 5, 5)
        player.arrange("rebid", player.table.count)
        sell(player, 0, 2)
    player.arrange("auction", [ADA, BO], 0)
    player.arrange("abandon")
    assert lines(tmp_path, player) == [
        "At auction, Bo and Zoë tie with 5.",
        "At auction, Zoë wins with 7. Zoë pays 7 Gold.",
    ]


def test_an_action_of_one_round_is_one_action_with_its_goal(tmp_path):
    player = Player().start()
    player.arrange("house", "initiative_bid", False)
    player.arrange("intent", None, "Shove him aside")
    contest(player, (ADA, POWER, 0), (THUG, POWER, 0), (4, 1))
    assert lines(tmp_path, player) == [
        "**Shove him aside.** Ada (Power) acts against Dock Thug (Power). Ada achieves the goal."
    ]


def test_whose_handheld_sent_an_event_is_in_the_exports_and_on_the_stage(tmp_path):
    host, bo = chain(2)
    bo.node.claim(BO)
    host.arrange("note", None, "From the Host")
    host.wait(1000)
    sender = bo.node.next_sender()
    while bo.node.submit(sender, ["lose", ADA, 0, 10]) is None:
        bo.wait(50)
    synced(tmp_path, host)
    entries = json.loads(tabledial(tmp_path, "log", "--json").stdout)
    assert [entry.get("sender") for entry in entries[-2:]] == [None, "Bo"]
    rows = csv.DictReader(io.StringIO(tabledial(tmp_path, "export", "--format", "csv").stdout))
    assert [row["sender"] for row in rows][-2:] == ["", "Bo"]
    with Archive(tmp_path) as archive:
        result = views.table_at(archive, entries[-1]["journal"], entries[-1]["number"])["result"]
    assert (result["details"], result["sender"]) == ([], "Bo")
    assert result["consequences"] == ["Ada runs out of Blood: a Wound.", "Ada now has 1 Wound."]


def test_each_part_of_one_save_is_told(tmp_path):
    player = Player().start()
    player.arrange("counter", None, "Luck", 3)
    steps = [["edit", BO, {"name": "Beau"}], ["correct", BO, {"blood": 4}], ["take", BO, 0, 2]]
    player.arrange("together", [*steps, ["send_off", BO, "away"]])
    told = recap(synced(tmp_path, player))
    assert "- Bo is now called Beau. Beau loses 2 Luck. Beau is away.\n" in told


def test_the_page_names_no_foe_wherever_its_last_events_begin(archive, monkeypatch):
    player = Player().start()
    player.arrange("roster", campaign.PREPARED)
    player.arrange("bring_on", "Belfry")
    player.arrange("unopposed", player.character("Countess Orlok").who, POWER, 9)
    undo(player)
    undo(player)
    player.arrange("roll", "1d6")
    journal = sync(client_of(player), archive)[-1].journal
    for most in range(1, player.table.count + 1):
        monkeypatch.setattr(views.evening, "MOST_EVENTS", most)
        assert "Orlok" not in json.dumps(views.table_at(archive, journal, player.table.count))


def test_notes_on_foes_are_in_the_hosts_tellings_alone(tmp_path, archive):
    player = Player().start()
    for who, secret in ((VOSS, "Secretly the duke"), (THUG, "Secretly a spy")):
        player.arrange("edit", who, {"note": secret})
        player.arrange("note", who, f"{secret}, I said")
    player.arrange("send_off", VOSS, "away")
    player.arrange("note", THUG, "Secretly undone")
    undo(player)
    journal = sync(client_of(player), archive)[-1].journal
    shared = [views.table_at(archive, journal, n + 1) for n in range(player.table.count)]
    shared += [recap(tmp_path), tabledial(tmp_path, "export", "--format", "markdown").stdout]
    assert "Secretly" not in json.dumps(shared)
    assert "Note on Captain Voss: Secretly the duke, I said" in tabledial(tmp_path, "log").stdout
    was = player.table.character(THUG)
    now = was.with_sheet(sheets.edited(was.stored_sheet, {"note": "Dull"}, {}))
    assert differences(player.table, was, now) == ["Note Hidden > Dull"]


def test_an_undo_and_its_redo_leave_every_view_as_it_was(tmp_path, archive):
    player = campaign.two_evenings()
    player.arrange("close_scene")

    def seen():
        journal = sync(client_of(player), archive)[-1].journal
        view = views.table_at(archive, journal, player.table.count)
        forms = [tabledial(tmp_path, "export", "--format", each) for each in ("csv", "markdown")]
        return view, recap(tmp_path), [each.stdout for each in (*forms, tabledial(tmp_path, "log"))]

    for command in (["bring_on", "Belfry"], ["unopposed", ADA, POWER, 9]):
        player.arrange(*command)
        before = seen()
        undo(player)
        assert seen()[0]["result"]["headline"].startswith("Undone")
        player.arrange("redo", player.table.count)
        assert seen() == before
