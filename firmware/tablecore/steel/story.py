"""The events of Blood, Sweat & Steel, in words."""

from tablecore.dice.sides import USUAL, written
from tablecore.steel.facts import Check, Move, OpposedCheck, SetRange
from tablecore.steel.rules import rung_name
from tablecore.story import Story
from tablecore.words import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def check(facts: Check, story: Story) -> list[str]:
    name, asked = story.name(facts.who), facts.asked
    verdict = "%s%s %s at %s: %s against %s%s." % (
        name,
        ", the party's best," * facts.party,
        "succeeds" if facts.success else "fails",
        facts.trait,
        rung_name(facts.total),
        rung_name(facts.difficulty),
        " (%s)" % titled(asked) if isinstance(asked, str) else "",
    )
    working = _working(facts.entered, facts.rung, facts.dice, facts.penalties)
    return [verdict] + _aim(facts, story, facts.who, facts.target or 0) + [working + "."]


def opposed_check(facts: OpposedCheck, story: Story) -> list[str]:
    names, margin = [story.name(who) for who in facts.who], facts.margin
    results = [rung_name(total) for total in facts.totals]
    if margin:
        won = int(margin < 0)
        verdict = "%s beats %s by %d: " % (names[won], names[1 - won], abs(margin))
        verdict += "%s against %s." % (results[won], results[1 - won])
    else:
        verdict = "%s and %s tie at %s. Nothing changes." % (names[0], names[1], results[0])
    sentences = [verdict] + _aim(facts, story, *facts.who)
    for side in (0, 1):
        penalties = [] if side else facts.penalties
        working = _working(facts.entered, facts.rungs[side], facts.dice[side], penalties)
        sentences.append("%s's %s: %s." % (names[side], facts.traits[side], working))
    return sentences


def set_range(facts: SetRange, story: Story) -> list[str]:
    others, word = story.names(facts.others), titled(facts.range)
    return ["The range from %s to %s is %s." % (story.name(facts.who), others, word)]


def move(facts: Move, story: Story) -> list[str]:
    cost = ", and does not act" if abs(facts.move) == 2 else ""
    return [_step(facts, story, facts.who, facts.target) + cost + "."]


def _step(facts: "Check | OpposedCheck | Move", story: Story, who: int, target: int) -> str:
    return "%s moves %s %s %s, to %s" % (
        story.name(who),
        "one step" if abs(facts.move) == 1 else "two steps",
        "toward" if facts.move < 0 else "away from",
        story.name(target),
        titled(str(facts.range)),
    )


def _aim(facts: "Check | OpposedCheck", story: Story, who: int, target: int) -> list[str]:
    sentences = [_step(facts, story, who, target) + "."] if facts.move else []
    if facts.attack:
        terms = facts.attack, story.name(target), titled(str(facts.range))
        sentences.append("It is a %s attack on %s, at %s." % terms)
    return sentences


def _working(entered: bool, rung: int, dice: list[int], penalties: "list[list[Any]]") -> str:
    faces = "dice [%s]%s" % (written(dice, USUAL["4dF"]), " (entered)" * entered)
    return ", ".join([rung_name(rung), faces] + ["%d %s" % tuple(each) for each in penalties])
