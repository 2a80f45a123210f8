"""Wiping two digits off the screen takes longer than wiping one, which a neighbour must not see."""

import pytest

from tests.rig.network.chain_play import seated
from tests.rig.player import chain


def delay_of(bid):
    """From when the handheld takes the key until the seal is on the cable."""
    host, ada, _ = seated(chain(3))
    host.arrange("declare", [[1, 0, 1, 0, 0, 0], [2, 1, 1, 0, 0, 0]])
    ada.expect("?")
    ada.dial(bid)
    taken, sent, submit = [], [], ada.node.submit
    ada.node.submit = lambda *given: taken.append(ada.board.now) or submit(*given)

    def tap(frame):
        if b'"do"' in frame:
            sent.append(ada.board.now)
        return frame

    ada.board.socket("in").tamper = tap
    ada.hold()
    assert host.node.round()[1] == [0]
    return round(sent[0] - taken[0], 3)


@pytest.mark.usefixtures("every_pass")
def test_a_seal_leaves_as_soon_whatever_its_digits():
    assert delay_of(1) == delay_of(8) == delay_of(10)
