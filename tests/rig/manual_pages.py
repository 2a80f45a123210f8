"""Takes the README's pictures of the pages, by playing them in a browser."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from tests.rig.pages import Visitor, chromium, playing, running

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def main():
    with chromium() as browser:
        for name, size, scene in (
            ("play", (1440, 860), _one_handheld),
            ("chain", (1440, 860), _a_chain),
            ("table", (1600, 900), _the_table),
        ):
            page = browser.new_page(viewport=dict(zip(("width", "height"), size, strict=True)))
            page.emulate_media(reduced_motion="reduce")
            with tempfile.TemporaryDirectory() as folder:
                _save(scene(page, folder), IMAGES / f"{name}.png")
            page.close()


def _one_handheld(page, folder):
    with playing(folder) as address:
        page.goto(address)
        host = Visitor(page)
        host.expect("Ada")
        host.menu("Set the scene", "Open")
        host.challenge("Ada", "blood", "Captain Voss", "sweat")
        host.press("ok")
        host.bid_round(2, 3)
        host.bid_round({"blood": 4, "sweat": 1}, {"sweat": 4, "tears": 2})
        page.get_by_role("heading", name="achieves the goal").wait_for()
        return page.screenshot()


def _a_chain(page, folder):
    with playing(folder, 3) as address:
        page.goto(address)
        host, ada, bo = (Visitor(page, number) for number in (1, 2, 3))
        for player, name in ((ada, "Ada"), (bo, "Bo")):
            player.expect("Ada", "3 linked")
            player.menu("Claim a seat", name)
        ada.challenge("Ada", "blood", "Bo", "sweat")
        host.expect("Start bidding")
        host.press("ok")
        ada.seal(3)
        bo.dial(4)
        page.get_by_text("Sealed", exact=True).wait_for()
        return page.screenshot()


def _the_table(page, folder):
    with (
        running(folder, "virtual", "--demo") as device,
        running(folder, "watch", "--no-browser", "--device", device) as address,
    ):
        page.goto(address)
        page.get_by_text("Live").wait_for()
        return page.screenshot()


def _save(screenshot, path):
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)


if __name__ == "__main__":
    main()
