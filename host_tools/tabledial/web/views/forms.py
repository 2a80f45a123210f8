"""What the Host's forms offer, from what the games declare. The keeper checks it all again."""

from collections.abc import Sequence

from tablecore import games
from tablecore.characters import party, sheets
from tablecore.characters.fields import (
    KIND,
    NAME,
    NOTE,
    PARTY,
    ROLLS,
    Choice,
    Field,
    Number,
    Numbers,
    Ranked,
    Remark,
    Text,
    Texts,
)
from tablecore.common.counters import counters
from tablecore.common.evening.commands import LONGEST_NOTE
from tablecore.common.scenes.commands import LONGEST_INTENT, exits
from tablecore.common.scenes.titles import LONGEST_TITLE
from tablecore.games import TITLES
from tablecore.table import Table
from tablecore.words import titled, worded
from tabledial.games.views import every_games_views, views_of
from tabledial.roster.files import LARGEST_FILE
from tabledial.web.broadcast import View


def forms(table: Table) -> View:
    game, views = games.DECLARED.get(table.game()), views_of(table.game())
    return {
        "identity": [_field(NAME), _field(KIND)],
        "particulars": [_field(NOTE), _field(PARTY), _field(ROLLS)],
        "fields": [
            _field(field) | {"label": views.captions.get(field.name, field.label)}
            for field in (games.fields_of(table.game()) if game else ())
        ],
        "counters": _counters(table),
        "labels": {field.name: field.label for field in sheets.FIELDS},
        "usual": {kind: sheets.usual(kind) for kind in party.KINDS},
        "counts": views.counts(table),
        "settings": _settings(table),
        "rules": [
            _choice(["house", rule.name], rule.sentence, table.house[rule.name], rule.choices)
            for each in games.ALL
            for rule in each.rules
        ],
        "longest_note": LONGEST_NOTE,
        "longest_goal": LONGEST_INTENT,
        "longest_title": LONGEST_TITLE,
        "longest_name": party.LONGEST_NAME,
        "most_characters": party.MOST_CHARACTERS,
        "largest_roster": LARGEST_FILE,
    }


def scene(table: Table) -> View:
    """Who would leave at its end, and who could be grouped."""
    leaving, cast = exits(table), table.characters()
    names = {each.who: each.name for each in cast}
    return {
        "exits": leaving.stored(),
        "cleared": [names[who] for who in leaving.cleared],
        "survivors": [names[who] for who in leaving.survivors],
        "groupings": [
            {
                "verb": grouping.verb,
                "title": grouping.title,
                "prompts": grouping.prompts,
                "cast": [[each.who, each.name] for each in cast if grouping.can_join(each)],
            }
            for views in every_games_views()
            for grouping in views.groupings
        ],
    }


def _field(field: Field) -> View:
    shape: View
    match field:
        case Text():
            shape = {"shape": "text", "longest": field.longest, "optional": type(field) is Remark}
        case Texts():
            shape = {"shape": "texts", "most": field.most}
        case Choice():
            shape = {"shape": "choice", "options": _in_words(field.options)}
        case Number():
            spans = {kind: [low, high] for kind, (low, _, high) in field.spans.items()}
            shape = {"shape": "number", "spans": spans}
        case Numbers():
            shape = {"shape": "numbers", "labels": field.labels, "span": [0, field.top]}
        case Ranked():
            shape = {
                "shape": "ranked",
                "noun": titled(field.noun.split(maxsplit=1)[-1]),
                "rungs": list(enumerate(field.ladder, field.lowest)),
                "most": field.most,
                "longest": field.longest,
            }
        case _:
            raise TypeError(f"The page has no form for {type(field).__name__}")
    return {"name": field.name, "label": field.label} | shape


def _counters(table: Table) -> View:
    return {
        "all": [
            {"slot": counter.slot, "name": counter.name, "usual": counter.usual}
            for counter in counters.of_table(table)
        ],
        "most": party.MOST_COUNTERS,
        "top": party.TOP_COUNTER,
        "longest": counters.LONGEST_COUNTER,
    }


def _settings(table: Table) -> list[View]:
    game = {
        "command": ["game"],
        "label": "Game",
        "value": table.game(),
        "options": [*TITLES.items()],
    }
    of_games = [
        _choice([setting.verb], setting.label, setting.chosen(table), setting.options)
        for views in every_games_views()
        for setting in views.settings
    ]
    lock = {
        "command": ["lock"],
        "label": "The Host's lock",
        "value": "lock" in table.state,
        "options": [(False, "Off"), (True, "On")],
    }
    return [game, *of_games, lock]


def _choice(command: list[str], label: str, value: object, options: Sequence[object]) -> View:
    """`command` lacks only the value that is chosen."""
    return {"command": command, "label": label, "value": value, "options": _in_words(options)}


def _in_words(options: Sequence[object]) -> list[tuple[object, str]]:
    return [(option, titled(worded(option))) for option in options]
