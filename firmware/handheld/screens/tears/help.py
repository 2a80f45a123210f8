"""The help on the device."""

from handheld.ui.widgets import notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.tears.rules import Contest

_ZERO = (
    "A Humour at 0 starts again, and costs: Blood a Wound, Sweat Slowed, Tears Reputation. "
    "Such a bid takes a held OK. Any bid may."
)
_OVERVIEW = (
    "Pick someone with the knob, then press the Humour of their Approach: Blood for Power, Sweat "
    "for Technique, Tears for Cunning.\n"
    "Keep each action small and complete: one climb, one blow.\n"
    "Alone, pay the Host's cost less the rating. Against someone, bid in secret for initiative, "
    "then for the goal.\n"
    "At a cost, press that Humour again to take the others along.\n"
    "Hold a Humour key to lose or gain some of it.\n"
    "At a reveal, the ring flashes once if the initiator won and twice if the rival did. Then it "
    "shows a light for each point that they won by.\n"
    "† a Wound  ⌛ Slowed\n☠ out  ⚙ automatic\n"
    "BST is the Blood, Sweat and Tears keys, and ↻ the knob.\n" + _ZERO
)


def overview(ui: "Ui") -> "Flow[None]":
    yield from notice(ui, "Help ", _OVERVIEW, "OK:back")


def of_bid(contest: "Contest") -> str:
    house = contest.house
    if contest.actor is None:
        return (
            "Bid the paired Humour. Add your rating if the Approach suits, and again for "
            "Supremacy: Power > Technique > Cunning > Power.\n"
            "The higher total acts. A tie goes to the initiator. Both bids are spent.\n" + _ZERO
        )
    return (
        "Bid any mix. The paired Humour counts twice. Add your rating if the scene favours your "
        "Approach, %s if you act to Wound with its weapon and their armour does not stop it.\n"
        "The higher total wins. A tie goes to the %s. %s\n%s"
    ) % (
        "and again" if house["stack_bonuses"] else "or",
        house["goal_tie"],
        "Both bids are spent." if house["loser_pays"] else "Only the winner pays.",
        _ZERO,
    )
