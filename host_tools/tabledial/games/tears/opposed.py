"""An opposed action: the challenge, its answer, the Host's terms, and the two bids."""

import random
from functools import partial
from typing import NamedTuple

from tablecore.characters.party import HOST
from tablecore.common.scenes.commands import LONGEST_INTENT
from tablecore.dice.source import Dice
from tablecore.tears.combatant import APPROACHES, HUMOURS, Combatant
from tablecore.tears.opponent import choose_approach
from tablecore.tears.rules import Contest, has_supremacy, is_fight, usual_terms
from tablecore.tears.story import mix, working
from tablecore.tears.terms import TOP_MODIFIER, Terms
from tabledial.forms.form import Form, Option, for_anyone, options
from tabledial.forms.viewer import Ask, Deed
from tabledial.games.tears.controls import best, combatant, emptying, pick_approach

_AND = " / "
_MODIFIERS = options((each, f"{each:+d}") for each in range(-TOP_MODIFIER, TOP_MODIFIER + 1))


class Side(NamedTuple):
    who: int
    approach: int | None = None  # until they have answered
    wounding: bool = False
    goal: str = ""


@for_anyone
def challenge(form: Form) -> None:
    one, viewer = combatant(form), form.viewer
    form.title = f"{one.name} challenges" if viewer.is_host else "Challenge"
    rivals = [each for each in Combatant.everyone(form.table) if each.who != one.who]
    rivals = [each for each in rivals if not each.is_out() or not is_fight(form.table)]
    is_automatic = one.temperament and viewer.is_host
    approach = pick_approach(form, "approach", one, None if is_automatic else best(one))
    wounding = _pick_wounding(form, "wounding", one, approach)
    goal = _goal_field(form, "goal", one)
    form.say("Nobody is left to challenge." * (not rivals), "hint")
    with form.group("Against", "buttons"):
        for rival in sorted(rivals, key=lambda each: each.is_party() == one.is_party()):
            own = _automatic(form, one, rival, None) if approach is None else approach
            first = Side(one.who, own, wounding, goal)
            if rival.who in viewer.played:
                words = f"{one.name} challenges {rival.name}"
                ask = Ask(
                    rival.who, words, partial(_answer, first=first, who=rival.who), (one.who,)
                )
            else:
                ask = _for_the_host(form, first, Side(rival.who))
            form.button(rival.name, Deed(asks=[ask]), look="name")


def _answer(form: Form, first: Side, who: int) -> None:
    one, rival = Combatant.at(form.table, who), Combatant.at(form.table, first.who)
    assert first.approach is not None
    form.title = f"{rival.name} challenges {one.name if form.viewer.is_host else 'you'}"
    form.say(f"With {APPROACHES[first.approach]}{', to Wound' * first.wounding}.", "large")
    form.say(first.goal, "goal")
    goal = _goal_field(form, "goal", one)
    among = options([(None, "If armed"), (True, "Yes"), (False, "No")])
    wounding = form.pick("wounding", "To Wound?", among, None) if is_fight(form.table) else False
    with form.group("Answer with", "buttons thirds"):
        for approach, name in enumerate(APPROACHES):
            means_to = _is_armed(form, one, approach) if wounding is None else wounding
            hints = [
                f"{one.humours[approach]} {HUMOURS[approach]}",
                "Supremacy" * has_supremacy(approach, first.approach),
                "Their Supremacy" * has_supremacy(first.approach, approach),
                "To Wound" * means_to,
            ]
            form.button(
                f"{name} {one.rating(approach)}",
                Deed(asks=[_for_the_host(form, first, Side(who, approach, means_to, goal))]),
                "\n".join(filter(None, hints)),
                look=HUMOURS[approach].lower(),
            )


def _for_the_host(form: Form, *sides: Side) -> Ask:
    names = [form.table.character(side.who).name for side in sides]
    words = f"The terms of {names[0]} against {names[1]}"
    return Ask(HOST, words, partial(_terms, sides=sides), tuple(side.who for side in sides))


def proposal(form: Form) -> None:
    """The terms of a challenge that a handheld has made."""
    if form.viewer.is_host and form.table.stage() == "confirm":
        proposed = map(Terms.read, form.table.state["proposal"])
        _terms(form, tuple(Side(each.who, each.approach, bool(each.wounding)) for each in proposed))


def _terms(form: Form, sides: tuple[Side, ...]) -> None:
    form.title, cast = "The terms", [Combatant.at(form.table, side.who) for side in sides]
    terms, goals = [], []
    for seat, (side, one) in enumerate(zip(sides, cast, strict=True)):
        approach, goal = side.approach, side.goal
        heading = one.name if approach is None else f"{one.name} · {APPROACHES[approach]}"
        with form.group(heading, "boxed"):
            wounding = side.wounding
            if approach is None:
                usual = _automatic(form, one, cast[0], sides[0].approach)
                approach = pick_approach(form, "approach", one, usual, label="") or 0
                wounding = _is_armed(form, one, approach)
            form.say(goal, "goal")
            with form.group(look="switches"):
                wounding = form.toggle(f"wounding{seat}", "To Wound", wounding, "check blood")
                suited = form.toggle(f"suited{seat}", "Suits the goal", True, "check")
        terms.append([one.who, approach, int(suited), int(wounding)])
        goals.append(goal)
    with form.fold("Goals, help and hindrance"):
        for seat, one in enumerate(cast):
            with form.group(one.name, "fields pairs"):
                for bid in ("initiative", "goal"):
                    terms[seat].append(form.select(f"{bid}{seat}", f"To {bid}", _MODIFIERS, 0))
            goals[seat] = _goal_field(form, f"words{seat}", one, goals[seat])
    told = _AND.join(f"{one.name}: {goal}" for one, goal in zip(cast, goals, strict=True) if goal)
    with form.footer():
        elsewhere = "the phones" if form.viewer.players else "the handheld"
        hint = "" if form.viewer.can_bid else f"Bids are made on {elsewhere}."
        form.foretold("Start bidding", ["declare", terms, True], lambda _: hint, told)
        form.button("Call it off", Deed([["abandon"]] if form.table.stage() else []))


def _goal_field(form: Form, name: str, one: Combatant, usual: str = "") -> str:
    """Both sides' are recorded as the action's one goal."""
    room = (LONGEST_INTENT - len(_AND)) // 2 - len(f"{one.name}: ")
    limit = {"maxlength": room, "placeholder": f"Up to {room} letters"}
    return form.text(name, "Goal, if you like", usual, **limit).strip()[:room]


def _pick_wounding(form: Form, name: str, one: Combatant, approach: int | None) -> bool:
    usual = is_fight(form.table) if approach is None else _is_armed(form, one, approach)
    with form.group(look="switches"):
        return form.toggle(name, "To Wound", usual, "check blood")


def _is_armed(form: Form, one: Combatant, approach: int) -> bool:
    """An automatic opponent has nobody to ask, and means to Wound."""
    fight = is_fight(form.table) and not one.is_out()
    return bool(
        Terms.read(usual_terms(one, approach, fight)).wounding or (fight and one.temperament)
    )


def _automatic(form: Form, one: Combatant, rival: Combatant, theirs: int | None) -> int:
    """It chooses alike among equals until the table changes, or no button would stand still."""
    if not one.temperament:
        return best(one)
    dice = Dice(random.Random(form.table.count).randbytes)
    return choose_approach(form.table, one, rival, theirs, dice)


def bid(form: Form, seat: int) -> tuple[list[int], str]:
    contest = Contest.at(form.table)
    one, approach = contest.sides[seat].character, contest.sides[seat].approach
    is_goal, limits, points = contest.actor is not None, contest.limits(seat), [0, 0, 0]
    if (news := form.moment.news) and news.kind == "initiative":
        told = form.moment.story(news)
        form.say(told.headline(), "hint")
        form.say(" ".join(told.consequences()), "warning")
    form.say(_situation(contest, seat))
    form.say(form.moment.goal(), "goal")
    others = [each for each in range(3) if each != approach and is_goal]
    for humour in (approach, *others):
        among = [
            Option(each, str(each), look="warns" * (each >= one.humours[humour]))
            for each in range(limits[humour] + 1)
        ]
        label = HUMOURS[humour] + " counts twice" * (is_goal and humour == approach)
        look = f"numbers {HUMOURS[humour].lower()}"
        points[humour] = form.pick(f"bid{humour}", label, among, 0, look)
    terms = working(is_goal, approach, points, contest.bonuses(seat))
    preview = f"Bid {mix(points)}: {terms} = {contest.total(seat, points)}."
    return points, " ".join([preview, *emptying(one, points)])


def _situation(contest: Contest, seat: int) -> str:
    rival = contest.sides[1 - seat]
    if contest.actor is None:
        bonus = sum(contest.bonuses(1 - seat))
        return f"Against {rival.character.name}'s {APPROACHES[rival.approach]}, which adds {bonus}."
    actor = contest.sides[contest.actor]
    aim = ", to Wound" * actor.wounding
    bonus = sum(contest.bonuses(1 - seat))
    return f"{actor.character.name}'s goal is at stake{aim}. {rival.character.name} adds {bonus}."
