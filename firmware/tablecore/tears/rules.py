"""What an action costs, and who wins it."""

from tablecore.tears.combatant import WEAPONS, Combatant
from tablecore.tears.game import SCENES
from tablecore.tears.terms import Terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.games import House
    from tablecore.table import Table

    # The winner, what each side emptied, and whether the goal is achieved: None until its bid.
    Settled = tuple[int, list[list[list[int]]], bool | None]

TOP_COST = 30


def only(humour: int, points: int) -> list[int]:
    return [points if each == humour else 0 for each in range(3)]


def payment(character: Combatant, approach: int, cost: int) -> int:
    return max(0, cost - character.rating(approach))


def has_supremacy(approach: int, rival_approach: int) -> bool:
    return (approach + 1) % 3 == rival_approach


def is_fight(table: "Table") -> bool:
    return "calm" not in table.state


def usual_terms(character: Combatant, approach: int, in_a_fight: bool = True) -> list[int]:
    """What the Host is offered: a suited Approach and, in a fight, a Wound if armed for one."""
    return Terms(
        who=character.who,
        approach=approach,
        suited=1,
        wounding=int(in_a_fight and character.weapon == WEAPONS[approach]),
        initiative_modifier=0,
        goal_modifier=0,
    ).stored()


class Side:
    """A character, and their Terms as stored."""

    def __init__(self, character: Combatant, terms: list[int]) -> None:
        self.character = character
        named = Terms.read(terms)
        self.approach, self.suited, self.wounding = named.approach, named.suited, named.wounding
        self.initiative_modifier = named.initiative_modifier
        self.goal_modifier = named.goal_modifier


class Outcome:
    def __init__(self, bonuses: list[list[int]], totals: list[int], settled: "Settled") -> None:
        self.bonuses = bonuses
        self.totals = totals
        self.winner, self.emptied, self.achieved = settled


class Contest:
    """An opposed action. Seat 0 is the initiator. Every bid is [Blood, Sweat, Tears]."""

    def __init__(
        self, sides: list[Side], scene: "str | None", house: "House", actor: "int | None" = None
    ) -> None:
        self.sides = sides
        self.scene = scene
        self.house = house
        self.actor = actor  # None until initiative is settled

    @staticmethod
    def at(table: "Table") -> "Contest":
        state = table.state
        sides = [Side(Combatant.at(table, Terms.read(each).who), each) for each in state["action"]]
        return Contest(sides, state.get("scene"), table.house, state.get("actor"))

    def limits(self, seat: int) -> list[int]:
        """The most of each Humour that this seat may bid now."""
        character, approach = self.sides[seat].character, self.sides[seat].approach
        overdraft = character.pool - 1 if self.house["overdraw"] else 0
        limits = [held + overdraft for held in character.humours]
        if self.actor is not None:
            return limits
        if character.slowed:
            return only(approach, min(limits[approach], character.rating(approach)))
        return only(approach, limits[approach])

    def bonuses(self, seat: int) -> list[int]:
        """[suited, Supremacy, modifier] for initiative; [Environment, Armament, modifier] after."""
        side, rival = self.sides[seat], self.sides[1 - seat]
        rating = side.character.rating(side.approach)
        if self.actor is None:
            supreme = has_supremacy(side.approach, rival.approach)
            return [rating * side.suited, rating * supreme, side.initiative_modifier]
        favoured = self.scene == SCENES[side.approach]
        armed = (
            seat == self.actor
            and side.wounding
            and side.character.weapon == WEAPONS[side.approach] != rival.character.armour
            and (self.house["stack_bonuses"] or not favoured)
        )
        return [rating * favoured, rating if armed else 0, side.goal_modifier]

    def total(self, seat: int, bid: list[int]) -> int:
        paired_again = 0 if self.actor is None else bid[self.sides[seat].approach]
        return sum(bid) + paired_again + sum(self.bonuses(seat))

    def unbid_actor(self) -> int:
        """With no bid for initiative the bonuses decide, but the Slowed yield to the others."""
        first, second = [(not self.sides[s].character.slowed, sum(self.bonuses(s))) for s in (0, 1)]
        return 0 if first >= second else 1

    def settle(self, bids: list[list[int]]) -> Outcome:
        """Reveal the bids of the round at hand, and change both characters to match."""
        bonuses = [self.bonuses(seat) for seat in (0, 1)]
        totals = [self.total(seat, bids[seat]) for seat in (0, 1)]
        if self.actor is None:
            return Outcome(bonuses, totals, self._settle_initiative(bids, totals))
        return Outcome(bonuses, totals, self._settle_goal(self.actor, bids, totals))

    def _settle_initiative(self, bids: list[list[int]], totals: list[int]) -> "Settled":
        actor = self.actor = 0 if totals[0] >= totals[1] else 1
        emptied, fell = [], []
        for side, bid in zip(self.sides, bids):
            standing = not side.character.is_out()
            emptied.append(side.character.spend(bid))
            fell.append(standing and side.character.is_out())
        return actor, emptied, not fell[actor] if any(fell) else None

    def _settle_goal(self, actor: int, bids: list[list[int]], totals: list[int]) -> "Settled":
        defender = 1 - actor
        margin = totals[actor] - totals[defender]
        achieved = margin > 0 or (margin == 0 and self.house["goal_tie"] == "actor")
        winner = actor if achieved else defender
        emptied = [
            side.character.spend(bids[seat]) if seat == winner or self.house["loser_pays"] else []
            for seat, side in enumerate(self.sides)
        ]
        if achieved and self.sides[actor].wounding:
            self.sides[defender].character.wound()
        return winner, emptied, achieved


def loose_contest(
    table: "Table", terms: Terms, rival_approach: int, armoured: bool, role: str
) -> Contest:
    """One side in seat 0, against a stand-in for a rival who is on another handheld."""
    character = Combatant.at(table, terms.who)
    armour = character.weapon if armoured else None  # nothing else of theirs counts for our side
    sheet = ["Rival", character.kind, [0, 0, 0], 1, 1, None, armour, None]
    stand_in = Combatant(0, sheet, None, table.house)
    sides = [Side(character, terms.stored()), Side(stand_in, usual_terms(stand_in, rival_approach))]
    actor = None if role == "initiative" else int(role == "defender")
    return Contest(sides, table.state.get("scene"), table.house, actor)
