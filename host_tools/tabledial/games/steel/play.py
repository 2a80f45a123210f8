"""Blood, Sweat & Steel on a phone and on the Host's page: checks, moves and ranges."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from tablecore.characters.character import Character
from tablecore.checks import Refused
from tablecore.dice.odds import share
from tablecore.steel import ranges, rules
from tablecore.steel.game import LADDER, TERRIBLE
from tablecore.steel.ranges import RANGES
from tablecore.words import titled
from tabledial.forms.dice import usual_dice
from tabledial.forms.form import Form, Option, for_anyone, for_the_host, named, options
from tabledial.forms.viewer import Ask, Deed
from tabledial.games.play import GamePlay

Difficulty = str | int  # relative to the trait, or a rung

_THROWS = 3**4
_ATTACKS = options(zip(rules.ATTACKS, ("No attack", "Melee", "Ranged"), strict=True))
_STEPS = options([(-1, "Step closer"), (0, "Stay"), (1, "Step away")])
_MOVES = {-2: "Two closer", -1: "One closer", 1: "One away", 2: "Two away"}


class Aim(NamedTuple):
    target: int
    attack: str | None
    steps: int


def _offers(form: Form, one: Character) -> None:
    has_company = len(form.table.cast()) > 1
    form.opens("Check", check, one.who, look="main")
    form.opens("Opposed check", opposed_check, one.who, when=has_company)
    form.opens("Move", move, one.who, when=has_company)


def _hosts_offers(form: Form) -> None:
    form.opens("Party's best", party_check, when=bool(_traits_of(_party(form))))
    form.opens("Ranges", set_ranges, when=len(form.table.cast()) > 1)


@for_anyone
def check(form: Form) -> None:
    one = form.character()
    form.title = f"{one.name} checks" if form.viewer.is_host else "Check"
    _check(form, one)


def _asked_check(form: Form, who: int, trait: str | None, asked: Difficulty) -> None:
    one = form.table.character(who)
    form.title = f"{one.name}, make {_called(trait, asked)}"
    _check(form, one, trait, asked)


def _check(
    form: Form, one: Character, wanted: str | None = None, asked: Difficulty | None = None
) -> None:
    trait, rung = _pick_trait(form, "trait", "Trait", one, wanted)
    difficulty = _pick_difficulty(form, rung) if asked is None else asked
    aim = None
    with form.fold("Attack or step"):
        among: list[Option[int | None]] = [Option(None, "Nobody"), *_others(form, one)]
        if target := form.pick("target", "Target", among, None):
            aim = _pick_aim(form, target)
    command = ["check", one.who, trait, difficulty, aim and list(aim), usual_dice(form, "4dF")]
    with form.footer():
        try:
            penalty, words = _penalty(form, one, aim)
        except Refused as reason:
            form.control("Roll", f"{reason}.", when=False)
        else:
            form.button("Roll", command, f"{_chance(rung, difficulty, penalty)} to succeed{words}")
        if asked is not None:
            form.button("Decline", Deed())


@for_the_host
def party_check(form: Form) -> None:
    form.title, traits = "The party's best", _traits_of(_party(form))
    trait = form.pick(
        "trait", "Trait", options(zip(traits, traits, strict=True)), "".join(traits[:1])
    )
    who, place = rules.party_best(form.table, trait)
    one = form.table.character(who)
    rung = rules.traits(one)[place][1]
    asked = _pick_difficulty(form, rung)
    command = ["check", None, trait, asked, None, usual_dice(form, "4dF")]
    with form.footer():
        hint = f"{one.name}, at {rules.rung_name(rung)}: {_chance(rung, asked)} to succeed"
        form.button("Roll", command, hint)


@for_anyone
def opposed_check(form: Form) -> None:
    """A rival who has a player chooses their own trait, and then rolls for both."""
    one = form.character()
    form.title = f"{one.name} opposes" if form.viewer.is_host else "Opposed check"
    trait, _ = _pick_trait(form, "trait", "Trait", one)
    if not (others := _others(form, one)):
        raise Refused("Nobody else is at the table")
    aim = _pick_aim(form, form.pick("target", "Against", others, others[0].value))
    if aim.target not in form.viewer.played:
        _resist(form, one.who, trait, aim)
        return
    words = f"{one.name} opposes {form.table.character(aim.target).name}"
    ask = Ask(aim.target, words, partial(_answer, who=one.who, trait=trait, aim=aim), (one.who,))
    with form.footer():
        try:
            form.button("Challenge", Deed(asks=[ask]), _penalty(form, one, aim)[1].strip(", "))
        except Refused as reason:
            form.control("Challenge", f"{reason}.", when=False)


def _answer(form: Form, who: int, trait: str, aim: Aim) -> None:
    form.title = f"{form.table.character(who).name} opposes you with {trait}"
    _resist(form, who, trait, aim, can_decline=True)


def _resist(form: Form, who: int, trait: str, aim: Aim, can_decline: bool = False) -> None:
    one, rival = form.table.character(who), form.table.character(aim.target)
    theirs, their_rung = _pick_trait(form, "theirs", f"{rival.name}'s trait", rival)
    trait, rung = _trait(one, trait)
    entered = usual_dice(form, "4dF", times=2)
    command = ["opposed_check", [who, rival.who], [trait, theirs], aim.attack, aim.steps, entered]
    with form.footer():
        try:
            penalty, words = _penalty(form, one, aim)
        except Refused as reason:
            form.control("Roll", f"{reason}.", when=False)
        else:
            wins, ties = (
                share(n, _THROWS**2) for n in rules.opposed_chances(rung + penalty - their_rung)
            )
            form.button("Roll", command, f"{one.name} wins {wins}, and ties {ties}{words}")
        if can_decline:
            form.button("Decline", Deed())


@for_anyone
def move(form: Form) -> None:
    one = form.character()
    form.title = f"{one.name} moves" if form.viewer.is_host else "Move"
    if not (others := _others(form, one)):
        raise Refused("Nobody else is at the table")
    target = form.pick("target", "From or toward", others, others[0].value)
    before = ranges.between(form.table, one.who, target)
    with form.group("How far", "buttons"):
        for steps, words in _MOVES.items():
            if 0 <= before + steps < len(RANGES):
                hint = f"to {titled(RANGES[before + steps])}" + ", with no action" * (
                    abs(steps) > 1
                )
                form.button(words, ["move", one.who, target, steps], hint)


@for_the_host
def set_ranges(form: Form) -> None:
    form.title, everyone = "Ranges", form.table.characters()
    first = form.several("first", "Between", named(everyone), [each.who for each in _party(form)])
    rest = [each for each in everyone if each.who not in first]
    second = form.several("second", "And", named(rest), [each.who for each in rest])
    fewer, more = sorted((first, second), key=len)
    with form.group("Put them at", "buttons"):
        for word in RANGES:
            steps = [["set_range", who, more, word] for who in fewer]
            command = ["together", steps] if len(steps) != 1 else steps[0]
            form.button(f"{titled(word)} range", command, when=bool(steps))


def _ask_for_check(form: Form, cast: list[int]) -> None:
    traits = _traits_of([form.table.character(who) for who in cast])
    among = options([(None, "Their choice"), *zip(traits, traits, strict=True)])
    trait, asked = form.pick("trait", "Trait", among, None), _pick_difficulty(form, None)
    answer = partial(_asked_check, trait=trait, asked=asked)
    asks = [Ask(who, _called(trait, asked), partial(answer, who=who)) for who in cast]
    with form.footer():
        form.button("Ask", Deed(asks=asks), when=bool(cast))


def _called(trait: str | None, asked: Difficulty) -> str:
    words = titled(asked) if isinstance(asked, str) else rules.rung_name(asked)
    return f"a{'n' * (words == 'Easy')} {words} check" + (f" of {trait}" if trait else "")


def _pick_trait(
    form: Form, name: str, label: str, one: Character, wanted: str | None = None
) -> list[Any]:
    among = [Option(each, each, rules.rung_name(rung)) for each, rung in rules.traits(one)]
    usual = _trait(one, wanted)[0] if wanted else among[0].value
    return _trait(one, form.pick(name, label, among, usual))


def _trait(one: Character, name: str) -> list[Any]:
    """Untrained stands in for one that they lack."""
    known = {trait[0].lower(): trait for trait in rules.traits(one)}
    return known.get(name.lower(), known["untrained"])


def _pick_difficulty(form: Form, rung: int | None) -> Difficulty:
    """With no rung, only a relative one has a chance to show."""

    def option(asked: Difficulty, words: str) -> Option[Difficulty]:
        is_known = rung is not None or isinstance(asked, str)
        return Option(asked, words, _chance(rung or 0, asked) * is_known)

    relative = [option(each, titled(each)) for each in rules.RELATIVE]
    fixed = [option(*each) for each in enumerate(LADDER, TERRIBLE)]
    asked = next(
        (each.value for each in relative + fixed if each.value == form.values.get("asked")),
        "normal",
    )
    form.pick("asked", "Difficulty", relative, asked)
    with form.fold("A fixed difficulty"):
        form.pick("asked", "", fixed, asked)
    return asked


def _chance(rung: int, asked: Difficulty, penalty: int = 0) -> str:
    return share(rules.chance(rules.difficulty(rung, asked) - rung - penalty), _THROWS)


def _pick_aim(form: Form, target: int) -> Aim:
    return Aim(
        target, form.pick("attack", "Attack", _ATTACKS, None), form.pick("steps", "Step", _STEPS, 0)
    )


def _penalty(form: Form, one: Character, aim: Aim | None) -> tuple[int, str]:
    """In all, and in words. Refused if they cannot act so."""
    if aim is None:
        return 0, ""
    found = rules.penalties(ranges.between(form.table, one.who, aim.target), aim.attack, aim.steps)
    return sum(amount for amount, _ in found), "".join(f", {n:+d} {why}" for n, why in found)


def _others(form: Form, one: Character) -> list[Option[int]]:
    """The other side first, each with their range."""
    others = [each for each in form.table.everyone() if each.who != one.who]
    return [
        Option(each.who, each.name, titled(RANGES[ranges.between(form.table, one.who, each.who)]))
        for each in sorted(others, key=lambda each: each.is_party() == one.is_party())
    ]


def _party(form: Form) -> list[Character]:
    return [each for each in form.table.everyone() if each.is_party()]


def _traits_of(cast: Sequence[Character]) -> list[str]:
    return list({name.lower(): name for one in cast for name, _ in rules.own_traits(one)}.values())


PLAY = GamePlay(offers=_offers, hosts_offers=_hosts_offers, asking=("A check", _ask_for_check))
