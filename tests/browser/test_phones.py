"""An evening on phone-sized touch browsers."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.rig.desktop.pages import Visitor, done, edit
from tests.rig.desktop.phones import DEAF_MS, LISTEN, Thumbs, hosting, new_phone

NAMES = ("Ada", "Bo", "Zoë")
# Stands between the page and its socket, as Wi-Fi does, and counts the buzzes.
_RIGGED = """
    window.buzzes = [];
    navigator.vibrate = (pattern) => buzzes.push(pattern);
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) {
        if (window.isOutOfRange) this.isDead = true;
        if (!this.isDead) send.call(this, data);
    };
"""


@pytest.fixture
def phone(browser):
    """Makes phones. Like `page`, it fails a test if a script breaks or anything is fetched."""
    pages, faults, addresses = [], [], []

    def make():
        page = new_phone(browser)
        page.add_init_script(_RIGGED)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: addresses.append(request.url))
        pages.append(page)
        return Thumbs(page)

    yield make
    for page in pages:
        page.context.close()
    assert faults == []
    assert [url for url in addresses if not url.startswith(f"http://{LISTEN}:")] == []


def row(page, name):
    return page.get_by_role("listitem", name=name, exact=True)


def test_three_phones_play_an_action_a_free_bid_and_a_trial(page, phone, tmp_path):
    with hosting(tmp_path) as table:
        page.goto(table.page)
        host = Visitor(page)
        ada, bo, zoe = (phone().join(table.link, name) for name in NAMES)
        an_opposed_action_with_a_reload(page, host, ada, bo, zoe)
        a_free_bid_that_one_drops_out_of(page, host, ada, bo, zoe)
        a_trial_without_them(page, host, ada, bo)


def an_opposed_action_with_a_reload(page, host, ada, bo, zoe):
    ada.challenge("Ada", "blood", "Bo", "sweat")
    host.expect("Start bidding")
    host.press("ok")
    ada.seal(4)
    ada.page.reload()
    ada.expect("🔒 Ada", "Back:withdraw")
    zoe.tap("Table")
    public = zoe.page.frame_locator("iframe")
    expect(public.get_by_text("Sealed", exact=True)).to_be_visible()
    expect(public.get_by_role("button", name="Edit")).to_have_count(0)
    expect(public.get_by_role("button", name="Cancel the round")).to_have_count(0)
    bo.seal(1)
    for player in (ada, bo):
        player.expect("Ada wins initiative")
        player.await_totals()
        player.turn(1)
    ada.seal({"blood": 1})
    bo.seal({"sweat": 4})
    expect(public.get_by_role("region", name="Latest result")).to_contain_text("stymied")
    expect(page.get_by_role("img", name="Blood 5 of 10")).to_be_visible()
    assert [70, 60, 70] in bo.page.evaluate("buzzes")


def a_free_bid_that_one_drops_out_of(page, host, ada, bo, zoe):
    host.await_totals()
    host.press("ok")
    host.menu("Free bid")
    host.press("ok")
    zoe.expect("Player 4")
    expect(zoe.page.locator("iframe")).to_be_hidden()
    zoe.page.close()
    ada.seal(35)
    bo.seal(60)
    expect(row(page, "Zoë")).to_contain_text("away")
    expect(page.get_by_text("hold OK, and pick Player 4")).to_be_visible()
    host.seal(10)
    host.hold()
    host.choose("Player 4")
    host.press("ok")
    host.seal(20)
    host.press("ok")
    for player in (host, ada, bo):
        player.expect("Player 3 wins", "60", "35", "20", "10")


def a_trial_without_them(page, host, ada, bo):
    row(page, "Zoë").get_by_role("button", name="Bid for them").click()
    done(edit(page, "Scene and rules", "Save", Game="BITS"))
    host.expect("BITS", "OK:menu")
    host.wait(DEAF_MS)
    host.menu("Start a trial", "Combative")
    for player in (host, ada, bo):
        player.expect("OK:begin")
        player.wait(DEAF_MS)
        player.press("ok")
    turns = []
    for _ in range(4):
        host.until(lambda: sum("Your turn" in each.screen() for each in (host, ada, bo)) == 1)
        [up] = [each for each in (host, ada, bo) if "Your turn" in each.screen()]
        turns.append(up)
        if up is ada:
            ada.press("blood", "roll")
            bo.expect("Ada: Body")
            ada.expect("OK:done")
            ada.wait(DEAF_MS)
            ada.press("ok")
        up.press("ok")
        up.wait(DEAF_MS)
    bo.expect("Round 2")
    assert [turns.count(each) for each in (host, ada, bo)] == [2, 1, 1]


def test_a_phone_comes_back_by_itself(page, phone, tmp_path):
    with hosting(tmp_path) as table:
        ada = phone().join(table.link, "Ada")
        banner = ada.page.get_by_role("status")
        ada.page.evaluate("isOutOfRange = true")
        expect(banner).to_contain_text("Finding the table")
        ada.page.evaluate("isOutOfRange = false")
        ada.page.wait_for_timeout(5000)
        expect(banner).to_be_hidden()
        ada.press("ok")
        ada.expect("Menu")
    expect(banner).to_contain_text("Finding the table")
    with hosting(tmp_path) as table:
        ada.expect("▶Ada", "2 linked")
        page.goto(table.page)
        expect(row(page, "Ada")).to_contain_text("here")
        page.get_by_role("button", name="Remove Ada").click()
        expect(ada.page.get_by_role("heading")).to_have_text("This phone has no seat.")


def test_the_host_answers_closes_joining_and_takes_a_phone(page, phone, tmp_path):
    with hosting(tmp_path) as table:
        page.goto(table.page)
        page.get_by_role("button", name="Close joining").click()
        expect(page.get_by_role("img", name="QR code")).to_have_count(0)
        mine = phone()
        mine.page.goto(table.link)
        expect(mine.page.get_by_role("heading")).to_have_text("The Host has closed joining.")
        page.get_by_role("button", name="Open joining").click()
        page.wait_for_function("() => document.querySelector('#phones img')?.naturalWidth")
        mine.tap("Try again")
        mine.tap("The Host")
        expect(page.get_by_role("alert")).to_contain_text("Phone 1 asks: Take the Host's seat.")
        expect(mine.page.get_by_role("status")).to_contain_text("Phone 1 asks the Host: Take the")
        asks, tools = page.get_by_role("alert").bounding_box(), page.locator("nav").bounding_box()
        assert asks["y"] + asks["height"] <= tools["y"]
        page.get_by_role("button", name="Refuse").click()
        expect(mine.page.get_by_role("status")).to_contain_text("The Host says no.")
        mine.tap("The Host")
        page.get_by_role("button", name="Allow").click()
        expect(page.get_by_text("Your handheld is on your phone")).to_be_visible()
        mine.expect("Party")
        mine.wait(DEAF_MS)  # a press now could be meant for the request
        mine.challenge("Ada", "blood", "Bo", "sweat")
        mine.expect("Start bidding")


def command(page, *words):
    post = "body => fetch('/table/command', {method: 'POST', body}).then(reply => reply.json())"
    expect(page.get_by_role("button", name="Note", exact=True)).to_be_enabled()
    assert page.evaluate(post, json.dumps(words))["outcome"] == "done"


def test_a_player_is_told_that_their_character_is_away_or_has_retired(page, phone, tmp_path):
    with hosting(tmp_path) as table:
        page.goto(table.page)
        ada = phone().join(table.link, "Ada")
        name, picker = ada.page.locator(".name"), ada.page.locator(".picker")
        command(page, "send_off", 1, "away")
        expect(name).to_have_text("AdaPlayer 2 · away")
        expect(picker).to_be_hidden()
        expect(row(page, "Ada")).to_contain_text("Player 2 · here · off stage")
        command(page, "bring_back", 1)
        command(page, "send_off", 1, "retired")
        expect(picker.get_by_text("Ada has retired.")).to_be_visible()
        ada.tap("Bo")
        expect(name).to_have_text("BoPlayer 2")
        expect(picker).to_be_hidden()


def test_the_phones_own_back_and_a_wanted_bid_return_to_the_handheld(page, phone, tmp_path):
    with hosting(tmp_path) as table:
        page.goto(table.page)
        host, ada = Visitor(page), phone().join(table.link, "Ada")
        for opener, sheet in ((".to-table", ".public"), (".name", ".picker")) * 2:
            ada.page.locator(opener).tap()
            expect(ada.page.locator(sheet)).to_be_visible()
            ada.page.evaluate("history.back()")
            expect(ada.page.locator(sheet)).to_be_hidden()
            ada.expect("▶Ada")
            ada.page.reload()
            ada.expect("▶Ada")
        ada.page.locator(".name").tap()
        host.menu("Free bid")
        host.press("ok")
        expect(ada.page.locator(".picker")).to_be_hidden()


def with_bars(route):
    """On a phone, `vh` also counts what lies under the browser's bars, here 100 px."""
    response = route.fetch()
    css = re.sub(r"(-?[\d.]+)vh\b", r"calc(\1 * (1vh + 1px))", response.text())
    route.fulfill(response=response, body=css)


def test_the_handheld_fits_the_screen_with_keys_for_thumbs(phone, tmp_path):
    with hosting(tmp_path) as table:
        ada = phone()
        ada.page.route("**/*.css", with_bars)
        ada.join(table.link, "Ada")
        for width, height in ((375, 553), (412, 780), (844, 340), (640, 290), (820, 1106)):
            ada.page.set_viewport_size({"width": width, "height": height})
            parts = ada.page.locator(".key, .dial, .hood, .bar button").all()
            boxes = [part.bounding_box() for part in parts]
            assert len(boxes) == 10
            for box in boxes:
                assert min(box["width"], box["height"]) >= 44
                assert 0 <= box["x"] <= width - box["width"]
                assert 0 <= box["y"] <= height - box["height"]
            ada.page.locator(".dial").tap()  # in its middle, where the real knob would be pushed
            for clicks, name in ((2, "▶Zoë"), (-2, "▶Ada")):
                ada.turn(clicks)
                ada.expect(name)
            assert ada.page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]


def test_a_finger_kept_on_a_humour_key_opens_lose_or_gain(page, phone, tmp_path):
    with hosting(tmp_path) as table:
        page.goto(table.page)
        bo = phone().join(table.link, "Bo")
        bo.hold("sweat", until="Holds 10 of 10")
        bo.turn(-2)
        bo.expect("10 > 8")
        bo.press("ok")
        result = page.get_by_role("region", name="Latest result")
        expect(result).to_contain_text("Bo loses 2 Sweat.Bo's handheld sent this.")


def test_a_double_click_answers_one_request_and_removes_one_phone(page, phone, tmp_path):
    def double_click(button):
        """With time for the page to put the next one in its place."""
        box = button.bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        for count in (1, 2):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            yield

    with hosting(tmp_path) as table:
        page.goto(table.page)
        own, rival, rogue = phone(), phone(), phone()
        allow = page.get_by_role("button", name="Allow")
        for count, each in enumerate((own, rival, rogue)):
            each.page.goto(table.link)
            each.tap("The Host")
            expect(allow).to_have_count(count + 1)
        allow.first.click()
        expect(page.get_by_text("Your own phone would no longer be the Host's.")).to_have_count(2)
        for _ in double_click(page.get_by_role("button", name="Refuse").last):
            expect(allow).to_have_count(1)
        remove = page.get_by_role("button", name="Remove")
        page.get_by_role("button", name="Close joining").click()  # which comes after any answer
        expect(page.get_by_text("Joining is closed")).to_be_visible()
        expect(allow).to_have_count(1)
        for _ in double_click(remove.nth(1)):
            expect(remove).to_have_count(2)
        page.get_by_role("button", name="Open joining").click()
        expect(page.get_by_text("Scan to join")).to_be_visible()
        expect(remove).to_have_count(2)
