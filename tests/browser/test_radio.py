"""Radio handhelds, played in a browser."""

from tests.rig.desktop.pages import Visitor, playing, running


def test_one_goes_out_of_range_and_another_runs_flat(page, tmp_path):
    with running(tmp_path, "play", "--radio", "--no-browser", "--port", 0) as address:
        page.goto(address)
        host, ada, bo = (Visitor(page, number) for number in (1, 2, 3))
        bo.expect("Ada", "3 linked")
        ada.flip("Out of range")
        ada.expect("Link lost", "in range?")
        host.expect("2 linked")
        ada.flip("Out of range")
        host.expect("3 linked")
        bo.element.get_by_role("button", name="Batteries: fresh").click()
        bo.expect("Batteries low")
        bo.element.get_by_role("button", name="Batteries: low").click()
        bo.expect("Batteries flat")
        host.expect("2 linked")
        bo.flip("USB")
        host.expect("3 linked")
    with playing(tmp_path, 2) as address:
        page.goto(address)
        Visitor(page, 2).expect("Ada", "2 linked")
        assert not page.get_by_role("switch", name="Out of range").count()
