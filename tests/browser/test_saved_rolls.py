"""A character's saved rolls: on their sheet's form, and rolled from the page."""

from playwright.sync_api import expect

from tests.rig.desktop.pages import done, edit, fill, opened, overheard, press

ADA = 1
ROLLS = "Saved rolls, up to 6, one a line"
SWORD, DAMAGE = "1d20+5 # Sword", "1d8+3 # Damage"


def test_a_slip_is_named_and_nothing_typed_is_lost(page, bench):
    bench.arrange("counter", None, "Luck", 5)
    expect(page.get_by_role("article", name="Ada")).to_contain_text("Luck")
    opened(page, "Edit Ada")
    dialog, typed = page.get_by_role("dialog"), "Sword: d20+5\n\n1d101+3 Damage"
    dialog.get_by_role("group", name="Counters").get_by_role("spinbutton").fill("2")
    fill(dialog, Blood=4, **{ROLLS: typed})
    press(dialog, "Save")
    expect(dialog.get_by_role("alert")).to_have_text(
        "Not done: Cannot save the roll '1d101+3 Damage'. A die has 1 to 100 sides (column 3)"
    )
    expect(dialog.get_by_label(ROLLS)).to_have_value(typed)
    assert bench.kinds() == ["counter"]
    fill(dialog, **{ROLLS: typed.replace("101", "8")})
    press(dialog, "Save")
    done(dialog)
    assert bench.sheet(ADA)["rolls"] == [SWORD, DAMAGE]
    assert bench.player.table.character(ADA).humours == [4, 10, 10]


def test_an_edit_carries_only_what_changed(page, bench):
    bench.arrange("edit", ADA, {"rolls": [SWORD, DAMAGE]})
    expect(page.locator(".story")).to_contain_text("Ada's sheet is edited.")
    opened(page, "Edit Ada")
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_label(ROLLS)).to_have_value(f"{SWORD}\n{DAMAGE}")
    bench.arrange("edit", ADA, {"rolls": [DAMAGE, "4dF"]})
    fill(dialog, **{ROLLS: f"{SWORD}\n1d8+4 Damage"})
    press(dialog, "Save")
    done(dialog)
    assert bench.sheet(ADA)["rolls"] == ["1d8+4 # Damage", "4dF"]

    opened(page, "Edit Ada")
    bench.arrange("edit", ADA, {"rolls": ["2d6"]})
    fill(dialog, Note="Limps")
    done(press(dialog, "Save"))
    assert (bench.sheet(ADA)["note"], bench.sheet(ADA)["rolls"]) == ("Limps", ["2d6"])


def test_a_saved_roll_takes_two_clicks_and_says_whose_it_is(page, bench):
    done(edit(page, "Add a character", "Add", Name="Yu", **{ROLLS: "d4+10 # <i>Bite</i>; 2d6"}))
    press(page, "Roll dice")
    dialog = page.get_by_role("dialog")
    buttons = dialog.get_by_role("group", name="Saved rolls").get_by_role("button")
    expect(buttons).to_have_text(["<i>Bite</i> 1d4+10", "2d6"])
    buttons.first.dblclick(delay=200)
    expect(dialog.locator(".result h2")).to_contain_text("Yu's 1d4+10 (<i>Bite</i>) rolls")
    expect(buttons.first).to_be_focused()
    assert bench.kinds() == ["add", "roll"]
    facts = list(bench.player.events())[-1].facts()
    assert facts["who"] == bench.player.character("Yu").who
    expect(dialog.locator(".total")).to_have_text(str(facts["dice"][0] + 10))


def test_a_prepared_foes_rolls_are_secret_until_it_is_brought_on(page, bench):
    heard = overheard(page)
    page.reload()
    press(page, "Encounters")
    press(page, "Prepare a foe")
    form = page.get_by_role("dialog", name="Prepare a foe")
    fill(form, Encounter="Crypt", Name="Wight", **{ROLLS: "Drain: d12"})
    press(form, "Prepare")
    done(form)
    page.keyboard.press("Escape")
    press(page, "Roll dice")
    buttons = page.get_by_role("group", name="Saved rolls").get_by_role("button")
    expect(page.get_by_role("dialog", name="Roll dice")).to_be_visible()
    expect(buttons).to_have_count(0)
    assert [each for each in heard() if "Wight" in each or "Drain" in each] == []
    bench.arrange("bring_on", "Crypt")
    expect(buttons).to_have_text(["Drain 1d12"])
    assert "Wight" in "".join(heard())
