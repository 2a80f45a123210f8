"""Blood, Sweat & Tears: what an action costs and who wins it."""

from tablecore.character import SCENES, WEAPONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.character import Character
    from tablecore.house import House
    from tablecore.table import Table

TOP_COST = 30
TOP_MODIFIER = 9


def only(humour: int, points: int) -> list[int]:
    return [points if each == humour else 0 for each in range(3)]


def payment(character: "Character", approach: int, cost: int) -> int:
    return max(0, cost - character.rating(approach))


def has_supremacy(approach: int, rival_approach: int) -> bool:
    return (approach + 1) % 3 == rival_approach


def usual_terms(character: "Character", approach: int) -> list[int]:
    """What the Host is offered: a suited Approach, and a Wound as the goal if armed for one."""
    return [character.who, approach, 1, int(character.weapon == WEAPONS[approach]), 0, 0]


class Side:
    """`terms` is who, Approach, suited, wounding, and the modifiers for initiative and goal."""

    def __init__(self, character: "Character", terms: list[int]) -> None:
        self.character = character
        _, self.approach, self.suited, self.wounding = terms[:4]
        self.initiative_modifier, self.goal_modifier = terms[4:]


class Outcome:
    def __init__(self, bonuses: list[list[int]], totals: list[int]) -> None:
        self.bonuses = bonuses
        self.totals = totals
        self.winner = 0
        self.emptied: list[list[list[int]]] = [[], []]
        self.achieved: bool | None = None  # None while the goal bid is still to come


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
        sides = [Side(table.character(terms[0]), terms) for terms in state["action"]]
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

    def settle(self, bids: list[list[int]]) -> Outcome:
        """Reveal the bids of the round at hand, and change both characters to match."""
        outcome = Outcome(
            [self.bonuses(seat) for seat in (0, 1)],
            [self.total(seat, bids[seat]) for seat in (0, 1)],
        )
        if self.actor is None:
            self._settle_initiative(bids, outcome)
        else:
            self._settle_goal(self.actor, bids, outcome)
        return outcome

    def _settle_initiative(self, bids: list[list[int]], outcome: Outcome) -> None:
        actor = self.actor = outcome.winner = 0 if outcome.totals[0] >= outcome.totals[1] else 1
        fell = []
        for seat, side in enumerate(self.sides):
            standing = not side.character.is_out()
            outcome.emptied[seat] = side.character.spend(bids[seat])
            fell.append(standing and side.character.is_out())
        if any(fell):
            outcome.achieved = not fell[actor]

    def _settle_goal(self, actor: int, bids: list[list[int]], outcome: Outcome) -> None:
        defender = 1 - actor
        margin = outcome.totals[actor] - outcome.totals[defender]
        outcome.achieved = margin > 0 or (margin == 0 and self.house["goal_tie"] == "actor")
        outcome.winner = actor if outcome.achieved else defender
        for seat, side in enumerate(self.sides):
            if seat == outcome.winner or self.house["loser_pays"]:
                outcome.emptied[seat] = side.character.spend(bids[seat])
        if outcome.achieved and self.sides[actor].wounding:
            self.sides[defender].character.wound()
