"""Virtual handhelds, played in a browser."""

import math

import pytest
from playwright.sync_api import expect

from tests.rig.desktop.pages import Visitor, playing


@pytest.fixture
def host(page, tmp_path):
    with playing(tmp_path) as address:
        page.goto(address)
        visitor = Visitor(page)
        visitor.expect("Ada")
        yield visitor


def humour(page, name, label):
    return page.get_by_role("article", name=name).get_by_role("img", name=label)


def marked(visitor):
    return next((line for line in visitor.lines()[1:] if line.startswith("▶")), "")


def test_an_opposed_action_on_one_handheld(page, host):
    host.challenge("Ada", "blood", "Captain Voss", "sweat")
    host.press("ok")
    host.bid_round(2, 3)
    host.expect("Ada wins initiative")
    host.bid_round({"blood": 8}, {"sweat": 4})  # all that Ada holds, so OK must be held
    host.expect("WOUND", "16", "8×2")
    result = page.get_by_role("region", name="Latest result")
    expect(result).to_contain_text("Ada achieves the goal, 16 to 8.")
    expect(result).to_contain_text("Ada runs out of Blood")
    expect(humour(page, "Captain Voss", "Sweat 5 of 12")).to_be_visible()
    expect(humour(page, "Captain Voss", "1 of 3 Wounds")).to_be_visible()


def test_a_held_humour_key_opens_lose_or_gain(page, host):
    host.hold("tears", until="Holds 10 of 10")
    host.turn(-2)
    host.expect("10 > 8")
    host.press("ok")
    expect(humour(page, "Ada", "Tears 8 of 10")).to_be_visible()


def test_an_opposed_action_on_three_handhelds_and_a_pulled_cable(page, tmp_path):
    with playing(tmp_path, 3) as address:
        page.goto(address)
        host, ada, bo = (Visitor(page, number) for number in (1, 2, 3))
        for player, name in ((ada, "Ada"), (bo, "Bo")):
            player.expect("Ada", "3 linked")
            player.menu("Claim a seat", name)
        bo.flip("USB")
        ada.challenge("Ada", "blood", "Bo", "sweat")
        host.expect("Start bidding")
        host.press("ok")
        for first, second, verdict in ((1, 2, "Ada wins"), ({"blood": 1}, {"sweat": 4}, "stymied")):
            ada.seal(first)
            bo.seal(second)
            for player in (host, ada, bo):
                player.expect(verdict, "Back:undo")
            ada.await_totals()
            for player in (ada, bo) if first == 1 else ():
                player.turn(1)
        expect(page.get_by_role("heading", name="Ada is stymied, 5 to 8.")).to_be_visible()

        ada.flip("Cable")
        expect(page.get_by_text("Cut off from the keeper")).to_be_visible()
        ada.flip("Cable")
        expect(page.get_by_text("Live")).to_be_visible()


def test_the_knob_turns_by_wheel_mouse_and_touch_and_can_be_pushed(page, host):
    box = host.element.locator(".dial").bounding_box()

    def on_the_knob(degrees):
        reach, angle = box["width"] / 4, math.radians(degrees)
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return {"x": x + reach * math.sin(angle), "y": y - reach * math.cos(angle)}

    page.mouse.move(**on_the_knob(0))
    page.mouse.wheel(0, 120)
    host.until(lambda: "Bo" in marked(host))

    page.mouse.down()
    for degrees in range(0, 46, 5):
        page.mouse.move(**on_the_knob(degrees))
    page.mouse.up()
    host.until(lambda: "Captain" in marked(host))

    glass = page.context.new_cdp_session(page)
    for kind, degrees in (("Start", [0]), ("Move", [-10]), ("Move", [-27]), ("End", [])):
        touch = {"type": f"touch{kind}", "touchPoints": [*map(on_the_knob, degrees)]}
        glass.send("Input.dispatchTouchEvent", touch)
    host.until(lambda: "Zoë" in marked(host))

    host.element.get_by_role("button", name="Push the knob").click()
    host.expect("Menu")


def test_the_table_outlasts_a_power_cut_and_a_restart(page, tmp_path):
    with playing(tmp_path) as address:
        page.goto(address)
        host = Visitor(page)
        host.expect("Ada")
        host.act_alone("Ada", "blood", 6)
        expect(humour(page, "Ada", "Blood 7 of 10")).to_be_visible()
        lit = "leds => leds.filter(led => +led.style.getPropertyValue('--lit')).length"
        host.until(lambda: host.element.locator(".led").evaluate_all(lit) == 7)
        host.flip("Power")
        host.until(lambda: not host.screen().strip())
        assert host.element.locator(".led").evaluate_all(lit) == 0
        expect(page.get_by_text("No handheld")).to_be_visible()
        host.flip("Power")
        host.expect("Ada 7 10 10")
        expect(page.get_by_text("Live")).to_be_visible()
    expect(page.get_by_text("Tabledial has stopped")).to_be_visible()
    with playing(tmp_path, port=address.rpartition(":")[2]):
        expect(page.get_by_text("Live")).to_be_visible()
        expect(page.locator("#handhelds.stopped")).to_have_count(0)
        host.act_alone("Ada", "blood", 5)
        host.expect("Ada 5 10 10")


def test_the_story_stays_whole_when_an_old_keeper_catches_up(page, tmp_path):
    with playing(tmp_path, 2) as address:
        page.goto(address)
        first, second = Visitor(page, 1), Visitor(page, 2)
        second.expect("2 linked")
        first.flip("Power")
        second.expect("Link lost")
        second.press("ok", "ok", "ok")
        second.expect("OK:menu")
        second.press("blood")
        second.turn(9)
        second.press("ok")
        first.flip("Power")
        first.expect("Two tables")
        first.press("ok")
        first.expect("2 linked")
        story = page.get_by_role("region", name="The story")
        expect(story).to_contain_text("Ada uses Power unopposed")
        expect(story).to_contain_text("At the table")
