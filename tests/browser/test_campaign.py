"""A campaign, run from the table page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tablecore import offstage
from tests.rig.desktop import campaign
from tests.rig.desktop.campaign import ADA, BO, POWER, VOSS
from tests.rig.desktop.pages import done, edit, fill, opened, overheard, press

BESTIARY = Path(__file__).parents[1] / "data" / "bestiary.md"
ROSTER = """name,kind,count,encounter,shoe size
Ghoul,mook,2,Crypt,9
Orlok,elite,,Belfry,
Yu,scoundrel,,,"""
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def traffic(page):
    return overheard(page)


@pytest.fixture
def bench(traffic, bench):
    return bench


def dialog(page, title):
    return page.get_by_role("dialog", name=title, exact=True)


def submit(page, title, button, **fields):
    fill(dialog(page, title), **fields)
    press(dialog(page, title), button)
    done(dialog(page, title))


def told(page, count):
    """Waits until the page has been sent the event of that number."""
    expect(page.locator(".story .number").first).to_have_text(str(count))


def prepared(bench):
    encounters = offstage.encounters(bench.player.table)
    return {title: [name for _, name in cast] for title, cast in encounters}


def test_nothing_prepared_is_broadcast_until_it_is_brought_on(page, bench, traffic):
    def undo():
        told(page, bench.player.table.count)
        done(edit(page, "Undo", "Undo"))
        told(page, bench.player.table.count)

    def encounters():
        press(page, "Encounters")
        dialog(page, "Encounters").get_by_role("group", name="Belfry").locator("summary").click()

    page.evaluate(DROP, ["foes.csv", ROSTER])
    submit(page, "foes.csv", "Load")
    undo()
    page.evaluate(DROP, ["foes.csv", ROSTER])
    submit(page, "foes.csv", "Load")
    told(page, bench.player.table.count)
    page.evaluate(DROP, ["again.csv", ROSTER.replace("Orlok,elite", "Orlok,unit")])
    submit(page, "again.csv", "Load")
    told(page, bench.player.table.count)

    encounters()
    press(page, "Add a foe to Belfry")
    fill(dialog(page, "Prepare a foe"), Name="Nightwing", Kind="Mook", Cunning=2)
    press(page, "Prepare")
    expect(dialog(page, "Prepare a foe").get_by_role("alert")).to_contain_text("Not done: A mook")
    submit(page, "Prepare a foe", "Prepare", Cunning=0, **{"How many": 2})
    press(page, "Edit Orlok")
    submit(page, "Orlok", "Save", Name="Carmilla", Note="Fears bells")
    press(page, "Discard Nightwing 1")
    submit(page, "Discard Nightwing 1", "Discard")
    assert prepared(bench) == {
        "Crypt": ["Ghoul 1", "Ghoul 2"],
        "Belfry": ["Carmilla", "Nightwing 2"],
    }
    submit(page, "Encounters", "Close")
    for _ in ("the discard", "the edit", "the bats"):
        undo()
    encounters()
    press(page, "Discard all of Belfry")
    submit(page, "Discard Belfry", "Discard")
    submit(page, "Encounters", "Close")
    undo()

    bench.arrange("mooks", {"name": "Rat", "kind": "mook"}, 16)
    press(page, "Encounters")
    press(page, "Bring on Crypt")
    expect(dialog(page, "Encounters").get_by_role("alert")).to_have_text(
        "Not done: The stage has room for 1 more, and that is 2"
    )
    submit(page, "Encounters", "Close")
    undo()
    done(edit(page, "New evening", "Begin evening 2"))
    told(page, bench.player.table.count)
    past = page.request.get(f"{page.url}table/evenings/{bench.player.node.shelf.journal.id}/1")
    assert "The Host discards something" in past.text()

    def leaked():
        public = " ".join([*traffic(), page.content(), past.text()]).lower()
        words = ("ghoul", "crypt", "belfry", "orlok", "carmilla", "nightwing", "bells")
        return [word for word in words if word in public]

    assert leaked() == []
    press(page, "Encounters")
    press(page, "Bring on Crypt")
    expect(page.get_by_role("article", name="Ghoul 2")).to_be_visible()
    expect(page.locator(".where")).to_contain_text("Crypt")
    assert leaked() == ["ghoul", "crypt"]
    undo()
    assert list(prepared(bench)) == ["Crypt", "Belfry"]
    assert "Ghoul" not in page.content()
    assert "Crypt" not in page.content()


def test_a_roster_is_shown_with_its_remarks_before_it_is_loaded(page, bench):
    page.evaluate(DROP, ["foes.csv", ROSTER + "\nAda,scoundrel,,,"])
    shown = dialog(page, "foes.csv")
    expect(shown).to_contain_text("Columns not used: 'shoe size'.")
    expect(shown.get_by_role("group", name="Prepared for Crypt")).to_contain_text("Ghoul 2")
    expect(shown.get_by_role("group", name="At the table")).to_contain_text("Adano change")
    assert bench.kinds() == []
    submit(page, "foes.csv", "Load")
    assert bench.kinds() == ["roster"]
    expect(page.get_by_role("article", name="Yu")).to_be_visible()


def test_a_roster_is_shown_as_it_would_leave_the_table_of_the_moment(page, bench):
    page.evaluate(DROP, ["voss.csv", "name,kind,power,body\ncaptain voss,elite,5,4"])
    shown = dialog(page, "voss.csv")
    expect(shown.get_by_role("group", name="At the table")).to_contain_text(
        "Captain Vossbrought up to date · elite 5 3 1, pool 12 · swift weapon, heavy armour, "
        "BITS 4 2 2"
    )
    bench.arrange("send_off", VOSS, "away")
    expect(shown.get_by_role("group", name="Away")).to_contain_text("Captain Voss")
    bench.arrange("edit", VOSS, {"ratings": [5, 3, 1], "values": [4, 2, 2]})
    expect(shown).to_contain_text("there is nothing to load")
    expect(shown.get_by_role("button", name="Load")).to_be_disabled()


def test_a_click_on_load_waits_while_news_has_the_roster_read_again(page, bench):
    page.evaluate(DROP, ["foes.csv", ROSTER])
    load = dialog(page, "foes.csv").get_by_role("button", name="Load")
    expect(load).to_be_enabled()
    held = []
    page.route("**/seat/form", lambda route: held.append(route), times=1)
    with page.expect_request("**/seat/form"):
        bench.arrange("note", None, "It begins to rain")
    load.click(force=True)  # as a person does, who waits for nothing
    assert bench.kinds() == ["note"]
    held[0].continue_()
    expect(page.get_by_role("article", name="Yu")).to_be_visible()
    assert bench.kinds() == ["note", "roster"]


def test_a_roster_that_is_wrong_names_the_cause_and_cannot_be_loaded(page, bench):
    for text, cause in (
        ("name,kind\n<b>Yu</b>,dragon", "dragon"),
        ("", "The file is empty."),
        ("%PDF-1.7", "is a PDF"),
        ("x" * 1_000_001, "over 1 MB"),
        ("name,kind\n" + "".join(f"Rat {n},mook\n" for n in range(25)), "holds 24. Pick some"),
        ("name,kind,count\nRat,mook,19", "A table holds 24 characters. Retire some first."),
    ):
        page.evaluate(DROP, ["bad.csv", text])
        expect(page.locator(".problem")).to_contain_text(cause)
        expect(page.get_by_role("button", name="Load")).to_be_disabled()
        expect(page.locator("b")).to_have_count(0)
        submit(page, "bad.csv", "Close")


def test_foes_are_picked_from_a_bestiary(page, bench):
    press(page, "Encounters")
    with page.expect_file_chooser() as chooser:
        press(page, "Load a roster")
    chooser.value.set_files(BESTIARY)
    shown = dialog(page, BESTIARY.name)
    picker = shown.get_by_label("Pick from the file", exact=True)
    [name] = picker.select_option(index=1)
    picks = shown.get_by_label("Take only these")
    expect(picks).to_have_value(name)
    picks.fill(f"{name} x2")
    submit(page, BESTIARY.name, "Load", **{"Prepare in an encounter": "Marsh"})
    assert prepared(bench) == {"Marsh": [f"{name} 1", f"{name} 2"]}
    expect(dialog(page, "Encounters").get_by_role("group", name="Marsh")).to_contain_text("2 prep")


def test_a_foe_of_the_same_name_is_added_and_not_overwritten(page, bench):
    press(page, "Encounters")
    for count, pool in enumerate((12, 20), 1):
        press(page, "Prepare a foe")
        submit(page, "Prepare a foe", "Prepare", Encounter="Crypt", Name="Wight", Pool=pool)
        expect(dialog(page, "Encounters")).to_contain_text(f"{count} prepared")
    press(page, "Bring on Crypt")
    done(dialog(page, "Encounters"))
    wights = [bench.player.character(name) for name in ("Wight", "Wight 2")]
    assert [(each.pool, each.is_party()) for each in wights] == [(12, False), (20, False)]


@pytest.mark.parametrize(("button", "why"), [("Send away", "away"), ("Retire", "retired")])
def test_one_who_leaves_comes_back_as_they_left(page, bench, button, why):
    bench.arrange("correct", BO, {"blood": 3})
    expect(opened(page, "More").get_by_role("button", name="Bring back")).to_be_disabled()
    submit(page, "More", "Close")
    done(edit(page, "Edit Bo", button))
    expect(opened(page, "Bring back").get_by_role("group")).to_contain_text(f"Bo{why}")
    press(page, "Bring back Bo")
    expect(dialog(page, "Bring back")).to_contain_text("Nobody is away")
    assert bench.player.character("Bo").humours == [3, 10, 10]


def test_a_scene_ends_only_as_it_was_previewed(page, bench):
    names = {"The scene's name": "The Docks", "The table's name": "<i>Ash</i>"}
    done(edit(page, "Scene and rules", "Save", **names))
    assert bench.kinds() == ["together"]
    expect(page.get_by_role("heading", level=1)).to_have_text("<i>Ash</i>")
    press(page, "End scene")
    ending = dialog(page, "End scene: The Docks")
    expect(ending).to_contain_text("Cleared awayDock ThugKept off stageCaptain Voss and City Watch")
    bench.arrange("add", {"name": "Rat", "kind": "mook"})
    press(ending, "End the scene")
    expect(ending.get_by_role("alert")).to_have_text("Not done: The table has moved on since")
    press(ending, "Close")
    expect(page.get_by_role("article", name="Rat")).to_be_visible()
    done(edit(page, "End scene", "End the scene"))
    expect(page.locator(".card h3")).to_have_text(["Ada", "Bo", "Zoë"])
    assert offstage.holds(bench.player.table, VOSS)


def test_mooks_band_and_a_unit_joins_the_party_with_a_note(page, bench):
    bench.arrange("mooks", {"name": "Rat", "kind": "mook"}, 2)
    press(opened(page, "Band mooks"), "Dock Thug")
    submit(page, "Band mooks", "Band", **{"The unit's name": "Swarm"})
    done(edit(page, "Edit Swarm", "Save", **{"In the party": "Yes"}))
    expect(page.get_by_role("article", name="Swarm")).to_contain_text("in the party")
    done(edit(page, "Edit Swarm", "Save", Note="Tamed by Zoë"))
    expect(page.get_by_role("article", name="Swarm")).to_contain_text("in the partyTamed by Zoë")
    assert [each.name for each in bench.player.table.everyone()][4:] == [
        "Dock Thug",
        "City Watch",
        "Swarm",
    ]
    done(edit(page, "Edit Swarm", "Save", Note=""))
    assert bench.player.character("Swarm").sheet()["note"] == ""


def test_a_goal_is_given_before_or_after_its_action(page, bench):
    stage, story = page.locator(".stage"), page.get_by_role("region", name="The story")
    done(edit(page, "Goal", "Save", Goal="Force the door"))
    expect(stage).to_contain_text("Next Force the door")
    bench.arrange("unopposed", ADA, POWER, 4)
    expect(stage).to_contain_text("Force the doorAda uses Power")
    with bench.lock:
        campaign.contest(bench.player, (BO, POWER, 0), (VOSS, POWER, 0), (3, 1), (3, 1))
    expect(stage).to_contain_text("Bo achieves the goal")
    expect(stage).not_to_contain_text("door")
    action = "5: Bo (Power) acts against Captain Voss (Power)."
    done(edit(page, "Goal", "Save", Of=action, Goal="Take his sword"))
    expect(stage).to_contain_text("Take his swordBo achieves the goal")
    expect(story.locator(".goal")).to_have_text(["Take his sword", "Force the door"])
    done(edit(page, "Undo", "Undo"))
    expect(story.locator(".goal")).to_have_text(["Force the door"])
