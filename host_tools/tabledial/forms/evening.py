"""The Host's forms for the evening itself: undo, notes and goals, the rules and the counters."""

from tablecore import games, kinds
from tablecore.characters import party
from tablecore.checks import Refused
from tablecore.common.counters import counters
from tablecore.common.evening.commands import LONGEST_NOTE
from tablecore.common.scenes.commands import LONGEST_INTENT
from tablecore.common.scenes.facts import Intent
from tablecore.common.scenes.titles import LONGEST_TITLE
from tabledial.forms.characters import as_one
from tabledial.forms.form import Form, Option, for_the_host, named, options
from tabledial.forms.sheet import in_words
from tabledial.forms.viewer import Deed
from tabledial.games.play import every_games_play
from tabledial.web.views.moment import Command

_IN_AN_ACTION = ("abandon", *(kind for kind in kinds.REVEALS if kind in kinds.OWNERS))
_MOST_ACTIONS = 40  # that are offered a goal
_FIRST_MAXIMUM = 10


@for_the_host
def undo(form: Form) -> None:
    """It keeps to the event that it first named."""
    moment = form.moment
    event = moment.recall(form.kept("event", form.table.undoable))
    if event is None:
        raise Refused("Nothing is left to undo this evening")
    form.title = "Undo"
    is_goal = event.kind == "intent" and Intent.read(event.values).event == event.prior
    action = moment.recall(event.prior) if is_goal else None
    for each in filter(None, (action, event)):
        form.say(moment.story(each).headline(), "large")
    if event.number != form.table.undoable:
        form.say("The table has moved on since, so that is no longer the latest.", "warning")
        form.switches("event", "", [(Option(form.table.undoable, "Show the latest"), False)])
        return
    with form.footer():
        if action:
            both = [["undo", each.number, False] for each in (event, action)]
            form.button("Undo both", Deed(both))
        form.button("Undo the goal" if action else "Undo", ["undo", event.number, False])
        if event.kind in _IN_AN_ACTION:
            form.button("Undo the whole action", ["undo", event.number, True])


@for_the_host
def redo(form: Form) -> None:
    event = form.moment.recall(form.kept("event", form.table.latest()))
    if event is None or event.kind != "undo":
        raise Refused("Only an undo that has just been made can be taken back")
    form.title = "Redo"
    form.say(form.moment.story(event).headline(), "large")
    with form.footer():
        form.button("Redo", ["redo", event.number])


@for_the_host
def note(form: Form) -> None:
    form.title = "Add a note"
    with form.group(look="fields wide-first"):
        words = form.text("note", "Note", maxlength=LONGEST_NOTE, required=True, autofocus=True)
        among: list[Option[int | None]] = [Option(None, "The table"), *named(form.table.everyone())]
        about = form.select("about", "About", among, None)
    form.say("Everyone reads it, unless it is about a foe.", "hint")
    with form.footer():
        form.button("Add", ["note", form.values.get("about", about), words])


@for_the_host
def goal(form: Form) -> None:
    moment, actions = form.moment, form.moment.actions
    form.title = "An action's goal"
    goals = {0: actions.next_goal}
    among = [Option(0, "The next action")]
    for action in actions.all[: -_MOST_ACTIONS - 1 : -1]:
        if event := moment.recall(number := action.start.number):
            goals[number] = action.goal
            among.append(Option(number, f"{number}: {moment.story(event).headline()}"))
    is_under_way = len(among) > 1 and form.table.stage() not in (None, "free")
    chosen = form.select("action", "Of", among, form.kept("first", among[is_under_way].value))
    words = form.text(
        "goal", "Goal", goals.get(chosen, ""), maxlength=LONGEST_INTENT, autofocus=True
    )
    with form.footer():
        form.button("Save", ["intent", chosen or None, words.strip()])


@for_the_host
def rules(form: Form) -> None:
    table, steps = form.table, list[Command]()
    form.title = "Scene and rules"

    def ask(name: str, command: Command, value: object) -> None:
        if name in form.values:
            steps.append([*command, value])

    with form.group(look="fields pairs"):
        for verb, what in (("name_scene", "scene"), ("name_table", "table")):
            title = table.state.get(f"{what}_name", "")
            ask(verb, [verb], form.text(verb, f"The {what}'s name", title, maxlength=LONGEST_TITLE))
    with form.group(look="fields pairs"):
        ask(
            "game",
            ["game"],
            form.select("game", "Game", options(games.TITLES.items()), table.game()),
        )
        for play in every_games_play():
            steps += play.settings(form)
        locks = options([(False, "Off"), (True, "On")])
        ask("lock", ["lock"], form.select("lock", "The Host's lock", locks, "lock" in table.state))
    with form.group("House rules", "listed"):
        for rule in (rule for game in games.ALL for rule in game.rules):
            choice = form.select(
                rule.name, rule.sentence, in_words(rule.choices), table.house[rule.name]
            )
            ask(rule.name, ["house", rule.name], choice)
    with form.footer():
        form.button("Save", lambda: as_one(steps))


@for_the_host
def new_evening(form: Form) -> None:
    number = form.kept("number", form.table.state.get("evening", 1) + 1)
    form.title = "New evening"
    form.say(
        "The party stays as it is, and nothing is restored. Undo cannot reach an earlier evening."
    )
    with form.footer():
        form.button(f"Begin evening {number}", ["new_evening", number])


@for_the_host
def list_counters(form: Form) -> None:
    form.title, known = "Counters", counters.of_table(form.table)
    if not known:
        form.say(f"A table can count {party.MOST_COUNTERS} things, such as Health or Luck.", "hint")
    for each in known:
        with form.row(each.name, f"usually up to {each.usual}"):
            form.opens("Edit", counter, each.slot, about=each.name)
            form.opens("Drop", drop_counter, each.slot, about=each.name)
    with form.group(look="buttons"):
        form.opens("Add a counter", counter, when=len(known) < party.MOST_COUNTERS)


@for_the_host
def counter(form: Form) -> None:
    known = None if form.subject is None else counters.find(form.table, form.subject)
    form.title = known.name if known else "Add a counter"
    name, usual = (known.name, known.usual) if known else ("", _FIRST_MAXIMUM)
    with form.group(look="fields wide-first"):
        limits = {"maxlength": counters.LONGEST_COUNTER, "required": True, "autofocus": True}
        name = form.text("name", "Name", name, **limits)
        most = form.number("usual", "Usual maximum", usual, 1, party.TOP_COUNTER)
    with form.footer():
        form.button("Save", ["counter", form.subject, name, most])


@for_the_host
def drop_counter(form: Form) -> None:
    known = counters.find(form.table, form.subject)
    if form.kept("name", known.name) != known.name:
        raise Refused("The table has no such counter")
    form.title = f"Drop {known.name}"
    form.say("Everyone loses their count of it and their own maximum, unless you undo this.")
    with form.footer():
        form.button("Drop", ["drop_counter", known.slot])
