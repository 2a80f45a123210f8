"""The table page, fed over USB."""

import contextlib
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tabledial.archive import Archive
from tabledial.device.sync import sync
from tabledial.virtual.parts.filesystem import Filesystem
from tests.rig.desktop.desk import client_of
from tests.rig.desktop.pages import Visitor, done, edit, overheard, playing, running
from tests.rig.player import Player

MARKUP = "<img src=x onerror=f()>"


@pytest.fixture
def table(page, tmp_path):
    with playing(tmp_path) as address:
        page.goto(address)
        expect(page.get_by_text("Live")).to_be_visible()
        yield page


def watching(folder, player):
    """The page of what `player` has played, with no handheld plugged in."""
    with Archive(folder) as archive:
        sync(client_of(player), archive)
    return running(folder, "watch", "--no-browser", "--device", folder / "unplugged")


def test_the_hosts_edits_reach_the_handheld(table):
    handheld, story = Visitor(table), table.get_by_role("region", name="The story")
    done(edit(table, "Edit Ada", "Save", Blood=4, Slowed="Yes", Name="Adah"))
    handheld.expect("Adah ⌛ 4 10 10")
    expect(table.get_by_role("article", name="Adah")).to_contain_text("Slowed")

    done(edit(table, "Edit Bo", "Retire"))
    handheld.until(lambda: "Bo" not in handheld.screen())
    expect(story).to_contain_text("Bo retires.")
    done(edit(table, "Undo", "Undo"))
    handheld.expect("Bo")
    expect(story).to_contain_text("Bo retires. (undone)")

    rules = {"Scene": "Veiled", "A bid may run past 0": "Yes"}
    done(edit(table, "Scene and rules", "Save", **rules))
    handheld.expect("Veiled")
    expect(story).to_contain_text("House rule. A bid may run past 0: yes.")


def test_a_refusal_is_shown_and_text_stays_text(table):
    dialog = edit(table, "Add a character", "Add", Name="ada", Kind="Mook")
    expect(dialog.get_by_role("alert")).to_have_text("Not done: ada is already at the table")
    dialog.get_by_label("Name").fill(MARKUP)
    table.keyboard.press("Enter")
    done(dialog)
    expect(table.get_by_role("heading", name=MARKUP, exact=True)).to_be_visible()
    done(edit(table, f"Edit {MARKUP}", "Save", **{"In the party": "Yes"}))
    done(edit(table, "Note", "Add", Note="<b>bold</b>", About=MARKUP))
    expect(table.get_by_role("heading", name=f"Note on {MARKUP}: <b>bold</b>")).to_be_visible()
    expect(table.locator("img, b")).to_have_count(0)


def test_a_roll_shows_what_became_of_each_die(page, tmp_path):
    player = Player().start()
    player.arrange("roll", "3d6dl1>=5! Wits", [2, 6, 1, 5])
    with watching(tmp_path, player) as address:
        page.goto(address)
        for name in ("6, exploded, success", "5, success", "2, failure", "1, dropped"):
            expect(page.get_by_role("img", name=name, exact=True)).to_be_visible()
        expect(page.locator(".die.dropped")).to_have_css("opacity", "0.4")
        expect(page.locator(".hand .total")).to_have_text("2")


def test_unplugging_and_replugging(table):
    handheld = Visitor(table)
    handheld.flip("USB")
    expect(table.get_by_text("No handheld")).to_be_visible()
    expect(table.locator(".notice")).to_contain_text("Switch on USB")
    expect(table.get_by_role("button", name="More")).to_be_disabled()
    handheld.act_alone("Ada", "blood", 6)
    handheld.expect("Ada 7 10 10")
    ada = table.get_by_role("article", name="Ada")
    expect(ada.get_by_role("img", name="Blood 10 of 10")).to_be_visible()
    handheld.flip("USB")
    expect(ada.get_by_role("img", name="Blood 7 of 10")).to_be_visible()
    expect(ada.locator(".blood .chip")).to_have_count(7)


def test_the_host_cancels_a_round(table):
    handheld, sealed = Visitor(table), table.get_by_text("Sealed", exact=True)
    handheld.menu("Free bid")
    handheld.press("ok", "ok")
    handheld.turn(1)
    handheld.press("ok")
    expect(sealed).to_have_count(1)
    expect(table.locator(".toolbar button")).to_have_text(["Cancel the round"])
    done(edit(table, "Cancel the round", "Bid again"))
    expect(sealed).to_have_count(0)
    done(edit(table, "Cancel the round", "Call it off"))
    expect(table.get_by_role("heading", name="The bidding is called off.")).to_be_visible()


def test_no_sealed_value_reaches_the_page_before_the_countdown_ends(browser, page, tmp_path):
    player = Player(flash=Filesystem(tmp_path / "start/handhelds/play/1")).start()
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.press("ok")

    def traffic(bid):
        """What a TV receives up to the countdown, and after it."""
        fetched = []
        with playing(shutil.copytree(tmp_path / "start", tmp_path / str(bid))) as address:
            page.goto(address)
            expect(page.get_by_text("Live")).to_be_visible()
            television = browser.new_page()
            television.on("response", lambda response: fetched.append(response))
            heard = overheard(television)
            television.goto(address + "/table")
            expect(television.get_by_text("Live")).to_be_visible()
            host = Visitor(page)
            for count, points in enumerate((bid, 3), 1):
                host.press("ok")
                host.seal(points)
                expect(television.get_by_text("Sealed", exact=True)).to_have_count(count)
            host.press("ok")
            result = television.get_by_role("region", name="Latest result")
            expect(result).to_contain_text(f"{bid} +3 suits +3 Supremacy")
            files = {
                each.url.removeprefix(address): each.body()
                for each in fetched
                if "/live" not in each.url
            }
            received = heard()
            expect(television.get_by_role("button")).to_have_count(0)
            television.close()
        rounds = [json.loads(frame).get("bidding") or {} for frame in received]
        counted = 1 + [each.get("countdown") for each in rounds].index(1500)
        return (files, received[:counted]), received[counted:]

    (low_before, low_after), (high_before, high_after) = traffic(1), traffic(8)
    assert low_before == high_before
    assert low_after != high_after


def test_watch_sets_up_a_new_handheld_by_keyboard(page, tmp_path):
    with (
        running(tmp_path, "virtual") as device,
        running(tmp_path, "watch", "--no-browser", "--device", device) as address,
    ):
        page.goto(address)
        expect(page.get_by_text("Live")).to_be_visible()
        expect(page.get_by_text("Nobody is at the table")).to_be_visible()
        for button in ("More", "Add a character"):
            wanted = page.get_by_role("button", name=button)
            expect(wanted).to_be_enabled()
            while not wanted.evaluate("button => button === document.activeElement"):
                page.keyboard.press("Tab")
            page.keyboard.press("Enter")
        expect(page.get_by_label("Name")).to_be_focused()
        page.keyboard.type("Yu\n")
        expect(page.get_by_role("article", name="Yu")).to_be_visible()
        expect(page.get_by_role("button", name="More")).to_be_focused()


def test_watch_waits_for_a_handheld_and_shows_past_evenings(page, tmp_path):
    player = Player().start()
    player.act_alone("Ada", "blood", 9)
    player.arrange("new_evening")
    player.arrange("recover", [1], [0], True)
    with watching(tmp_path, player) as address:
        page.set_viewport_size({"width": 340, "height": 700})
        page.goto(address)
        expect(page.locator(".notice")).to_contain_text("There is no device at")
        expect(page.get_by_role("img", name="Ada: Blood from 4 to 10, lowest 4")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 340
        page.get_by_label("Evening", exact=True).select_option(index=1)
        expect(page.get_by_role("img", name="Ada: Blood from 10 to 4, lowest 4")).to_be_visible()
        expect(page.get_by_role("region", name="The story")).to_contain_text("pays 6 Blood")
        page.get_by_role("button", name="Back to tonight").click()
        expect(page.get_by_role("region", name="The story")).not_to_contain_text("pays 6 Blood")


def test_dice_ranges_and_turn_order(page, tmp_path):
    player = Player().start()
    player.arrange("game", "steel")
    player.arrange("set_range", 1, [4], "very_far")
    player.arrange("check", 1, "Brawn", "normal", None, [1, 1, 0, -1])
    with watching(tmp_path, player) as address:
        page.goto(address)
        expect(page.get_by_role("article", name="Ada")).to_contain_text("Very FarCaptain Voss")
        result = page.get_by_role("region", name="Latest result")
        expect(result.get_by_role("img", name="plus")).to_have_count(2)
        expect(result.locator(".total")).to_have_text("Superb")
    player.arrange("game", "bits")
    player.arrange("trial", "social", [1, 1, 1, 1, 6, 5, 1, 1])
    with watching(tmp_path, player) as address:
        page.goto(address)
        order = page.get_by_role("region", name="Turn order")
        expect(order).to_contain_text("counterclockwise")
        expect(order.get_by_role("listitem")).to_have_text(["▶ Bo", "Ada", "GM", "Zoë"])


def test_the_page_comes_back_after_a_restart_of_watch(page, tmp_path):
    with running(tmp_path, "virtual") as device:
        watch = ("watch", "--no-browser", "--device", device)
        with running(tmp_path, *watch) as address:
            page.goto(address)
            expect(page.get_by_text("Live")).to_be_visible()
        expect(page.get_by_text("Tabledial has stopped")).to_be_visible()
        with running(tmp_path, *watch):
            done(edit(page, "Add a character", "Add", Name="Yu"))
            expect(page.get_by_role("article", name="Yu")).to_be_visible()


def test_the_page_comes_back_after_a_restart_of_virtual(page, tmp_path):
    with contextlib.ExitStack() as watch:
        with running(tmp_path, "virtual") as device:
            words = ("watch", "--no-browser", "--device", device)
            page.goto(watch.enter_context(running(tmp_path, *words)))
            expect(page.get_by_text("Live")).to_be_visible()
        expect(page.get_by_text("No handheld")).to_be_visible()
        with running(tmp_path, "virtual"):
            done(edit(page, "Add a character", "Add", Name="Yu"))
            expect(page.get_by_role("article", name="Yu")).to_be_visible()


def test_keys_go_to_the_handheld_after_a_dialog(table):
    handheld = Visitor(table)
    done(edit(table, "Note", "Close"))
    table.keyboard.press("ArrowRight")
    handheld.until(lambda: any(re.match("▶ ?Bo", line) for line in handheld.lines()))
    table.keyboard.press("Enter")
    handheld.expect("Menu")
    expect(table.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("path", ["/", "/host"])
def test_a_held_enter_acts_once(table, path):
    def hold_enter():
        for _ in range(12):  # each after the first is a repeat
            table.keyboard.down("Enter")
            table.wait_for_timeout(60)
        table.keyboard.up("Enter")

    table.goto(table.url.rstrip("/") + path)
    expect(table.get_by_text("Live")).to_be_visible()
    table.get_by_role("button", name="More").click()
    table.get_by_role("button", name="New evening").focus()
    hold_enter()
    expect(table.get_by_role("button", name="Begin evening 2")).to_be_visible()
    table.get_by_role("button", name="Begin evening 2").focus()
    hold_enter()
    done(table.get_by_role("dialog"))
    expect(table.locator(".where")).to_have_text("Evening 2")


def test_a_past_evening_is_not_called_live(table):
    done(edit(table, "New evening", "Begin evening 2"))
    table.get_by_label("Evening", exact=True).select_option(index=1)
    expect(table.locator(".link")).to_have_text("◷ Looking back")
    table.get_by_role("button", name="Back to tonight").click()
    expect(table.locator(".link")).to_have_text("● Live")


def test_screen_readers_get_full_stops_and_minus_signs(table):
    handheld = Visitor(table)
    spoken = handheld.element.locator("[aria-live]")
    done(edit(table, "Scene and rules", "Save", Game="Blood, Sweat & Steel"))
    expect(table.get_by_role("heading", name="Blood, Sweat & Steel", exact=True)).to_be_visible()
    handheld.expect("OK:menu")
    for _ in range(40):  # 4dF is negative three times in eight
        handheld.press("roll")
        handheld.expect("Roll:again")
        total = table.get_by_role("region", name="Latest result").locator(".total").inner_text()
        if total[0] in "-−":
            break
        handheld.press("ok")
    expect(spoken).to_contain_text(f"-{total[1:]}")
    handheld.press("ok", "blood", "ok")
    expect(spoken).to_contain_text(re.compile(r"\d\.\d%"))
