"""Counters, auctions, a calm scene and the Host's lock, on the table page."""

import pytest
from playwright.sync_api import expect

from tablecore.common.counters import counters
from tests.rig.desktop.campaign import ADA, BO, VOSS, ZOE, sell
from tests.rig.desktop.pages import done, edit, fill, opened, press


@pytest.fixture
def health(page, bench):
    bench.arrange("counter", None, "Health", 10)
    expect(shown(page, "Ada")).to_have_text(["Health10/10"])


def shown(page, name):
    return page.get_by_role("article", name=name).locator(".counters div")


def save(dialog, **fields):
    fill(dialog, **fields)
    dialog.get_by_role("button", name="Save", exact=True).click()
    return dialog


def test_the_host_makes_changes_and_drops_counters(page, bench):
    opened(page, "Counters")
    for name in ("Health", "Luck", "<b>Gold</b>"):
        save(opened(page, "Add a counter"), Name=name)
        expect(page.get_by_role("dialog")).to_have_count(1)
    expect(page.get_by_role("button", name="Add a counter")).to_be_disabled()
    press(page, "Edit Luck")
    refused = save(page.get_by_role("dialog", name="Luck"), Name="health")
    expect(refused.get_by_role("alert")).to_have_text("Not done: The table already counts health")
    save(refused, Name="Fate", **{"Usual maximum": 3})
    expect(page.get_by_role("dialog")).to_have_count(1)
    press(opened(page, "Drop Health"), "Drop")
    expect(shown(page, "Bo")).to_have_text(["Fate3/3", "<b>Gold</b>10/10"])


def test_a_counters_form_keeps_what_another_has_changed_and_closes_once_it_is_gone(
    page, bench, health
):
    dialog = opened(page, "Counters", "Edit Health")
    bench.arrange("counter", 0, "Health", 7)
    expect(dialog.get_by_label("Usual maximum")).to_have_value("7")
    save(dialog, Name="Life")
    expect(shown(page, "Bo")).to_have_text(["Life7/7"])
    opened(page, "Drop Life")
    bench.arrange("together", [["drop_counter", 0], ["counter", None, "Luck", 3]])
    expect(page.get_by_role("dialog", name="Drop Life")).to_have_count(0)


def test_a_maximum_and_a_holding_are_one_save_and_one_undo(page, bench, health):
    before = dict(bench.player.table.state)
    dialog = opened(page, "Edit Ada")
    fill(dialog, **{"Most Health": 20})
    expect(dialog.get_by_label("Health", exact=True)).to_have_value("20")
    done(save(dialog, Health=15))
    expect(shown(page, "Ada")).to_have_text(["Health15/20"])
    assert bench.kinds() == ["counter", "together"]
    expect(page.get_by_role("img", name="Ada: Health from 10 to 15")).to_have_count(1)
    done(edit(page, "Undo", "Undo"))
    assert bench.player.table.state == before


def test_a_blank_maximum_is_the_tables_usual(page, bench, health):
    done(save(opened(page, "Edit Ada"), **{"Most Health": 4}))
    expect(shown(page, "Ada")).to_have_text(["Health4/4"])
    done(save(opened(page, "Edit Ada"), **{"Most Health": ""}))
    expect(shown(page, "Ada")).to_have_text(["Health10/10"])


def test_a_holding_is_set_only_if_it_was_typed_and_then_to_just_that(page, bench, health):
    dialog = opened(page, "Edit Ada")
    bench.arrange("take", ADA, 0, 3)
    expect(shown(page, "Ada")).to_have_text(["Health7/10"])
    done(save(dialog, Note="Limps"))
    dialog = opened(page, "Edit Ada")
    expect(dialog.get_by_label("Health", exact=True)).to_have_value("7")
    bench.arrange("take", ADA, 0, 5)
    expect(shown(page, "Ada")).to_have_text(["Health2/10"])
    done(save(dialog, Health=6))
    expect(shown(page, "Ada")).to_have_text(["Health6/10"])


def test_the_host_sets_the_fight_the_lock_and_a_threat(page, bench):
    settings = {"A fight": "No", "The Host's lock": "On"}
    done(edit(page, "Scene and rules", "Save", **settings))
    expect(page.locator(".where span")).to_have_text(["Evening 1", "No fight", "Host's lock on"])
    done(edit(page, "Scene and rules", "Save", **{"The Host's lock": "Off"}))
    expect(page.locator(".where span")).to_have_text(["Evening 1", "No fight"])
    done(edit(page, "Scene and rules", "Save", Game="BITS"))
    expect(page.get_by_role("article", name="Ada")).to_contain_text("Thought")
    done(edit(page, "Edit Captain Voss", "Save", Threat="11"))
    expect(page.get_by_role("article", name="Captain Voss")).to_contain_text("Threat 11")
    assert bench.sheet(VOSS)["threat"] == 11


def test_an_auction_shows_its_names_its_purse_and_who_paid(page, bench):
    bench.arrange("counter", None, "Gold", 20)
    bench.arrange("auction", [ADA, BO, ZOE], 0, "winner")
    bidding = page.get_by_role("region", name="Bidding")
    expect(bidding).to_contain_text("Auction in Gold · the winner pays")
    expect(bidding.locator(".detail")).to_have_text(["20 Gold"] * 3)
    with bench.lock:
        sell(bench.player, 3, 5, 5)
    result = page.get_by_role("region", name="Latest result")
    expect(result).to_contain_text("Bo and Zoë tie with 5.")
    expect(result).not_to_contain_text("wins")
    bench.arrange("rebid", bench.player.table.count)
    expect(bidding).to_contain_text("tied at 5")
    expect(bidding.locator("h3")).to_have_text(["Bo", "Zoë"])
    with bench.lock:
        sell(bench.player, 0, 2)
    expect(result.locator(".wins")).to_contain_text("Zoë✓ winspays 7 Gold")
    expect(shown(page, "Zoë")).to_have_text(["Gold13/20"])


def test_a_roster_makes_its_counters(page, bench):
    with page.expect_file_chooser() as chooser:
        press(opened(page, "Encounters"), "Load a roster")
    text = b"name,counter: Health\nAda,12\nBo,12\nCy,5\n"
    chooser.value.set_files({"name": "party.csv", "mimeType": "text/csv", "buffer": text})
    dialog = page.get_by_role("dialog", name="party.csv")
    expect(dialog).to_contain_text("New counter: Health, usually up to 12.")
    dialog.get_by_role("button", name="Load", exact=True).click()
    expect(shown(page, "Cy")).to_have_text(["Health5/5"])
    assert [each.usual for each in counters.of_table(bench.player.table)] == [12]
