"""What programs meet from outside, found by using it: commands, JSON and messages."""

import json
from enum import EnumType
from pathlib import Path
from typing import get_type_hints

import pytest
import typer.main

from tablecore import events
from tablecore.protocol import frames, replication
from tabledial.cli.app import app_for
from tabledial.virtual.parts.filesystem import Filesystem
from tests.release import campaign
from tests.rig.desktop.desk import client_of, plug_in, tabledial
from tests.rig.player import Player

_JOURNAL = "0badf00d"
_ROSTER = Path(__file__).parents[1] / "data" / "roster.csv"


def command_line(_folder):
    return dict(_commands("tabledial", typer.main.get_command(app_for([]))))


def outputs(folder):
    """The fields of every JSON output, with their types, and the columns of the CSV."""

    def printed(line, *more):
        result = tabledial(folder, *line.split(), *more)
        assert result.exit_code == 0, result.output
        return result.stdout

    _archive_the_campaign(folder)
    found = {"export --format csv": printed("export --format csv").splitlines()[0].split(",")}
    for line in ("log --json", "export --format json"):
        for entry in json.loads(printed(line)):
            found.setdefault(f"{line}: {entry['kind']}", {}).update(_fields(entry))
    found["roster check --json"] = _fields(json.loads(printed("roster check --json", _ROSTER)))
    with pytest.MonkeyPatch.context() as patch:
        plug_in(patch, handheld=Player().start())
        for line in ("doctor --json", "roll 2d6 --json", "odds 2d6 --json"):
            found[line] = _fields(json.loads(printed(line)))
    found["economy --json"] = _fields(json.loads(printed("economy --json --days 20 --fights 1")))
    return found


def facts(_folder):
    """Each event of the campaign, with its facts in stored order."""
    return {
        f"{event.number:02} {event.kind}": [
            f"{name} = {json.dumps(value)}" for name, value in event.facts().items()
        ]
        for event in map(events.decode, campaign.whole().records)
    }


def messages(_folder):
    """The shape of every message, and that of a handheld's answer to each request on USB."""
    found = {verb: [each.__name__ for each in shape] for verb, shape in frames.SHAPES.items()}
    handheld = client_of(Player().start())
    journal = handheld.status().journal
    restore = replication.command_parts("pc.1.1", ["restore", [["evening", 3]]])
    for request in (
        ["hello"],
        ["shelf", ""],
        ["have", journal, 0, 0],
        ["burst", journal, 0, 0],
        ["kept", journal, 1],
        ["doctor", 0],
        *restore,
        ["selftest"],
    ):
        verb, *fields = handheld.request(request)
        found[f"answer to {request[0]}"] = [verb, *(type(each).__name__ for each in fields)]
    assert handheld.status().journal != journal, "the restore began no journal"
    return found


PROBES = {probe.__name__: probe for probe in (command_line, outputs, facts, messages)}


def _commands(path, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    options = [each for each in command.params if each not in arguments]
    required = [each.opts[0] for each in options if each.required]
    required += [f"argument {place}" for place, each in enumerate(arguments, 1) if each.required]
    yield (
        path,
        {"arguments": [_parameter(command, each) for each in arguments], "required": required},
    )
    for option in options:
        for flag in option.opts + option.secondary_opts:
            yield f"{path} {flag}", _parameter(command, option)
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{path} {name}", inner)


def _parameter(command, parameter):
    found = {"values": 0 if getattr(parameter, "is_flag", False) else parameter.nargs}
    if isinstance(kind := get_type_hints(command.callback).get(parameter.name), EnumType):
        found["choices"] = {choice.value: {} for choice in kind}
    if parameter.multiple:
        found["repeats"] = True
    return found


def _fields(value, path=""):
    """Every `path` and `path: type` in a JSON value. A numeric key is data, and reads as N."""
    if isinstance(value, dict):
        inner = [(f"{path}.{'N' if key.isdigit() else key}", value[key]) for key in value]
    elif isinstance(value, list):
        inner = [(f"{path}[]", each) for each in value]
    else:
        return {path: {}} | ({} if value is None else {f"{path}: {type(value).__name__}": {}})
    return {path: {}} | {field: {} for at, each in inner for field in _fields(each, at)}


def _archive_the_campaign(folder):
    flash = Filesystem()
    records = campaign.whole().records
    flash.files[f"1-{_JOURNAL}-00000001"] = b"".join(b"\n%s\n" % each for each in records)
    with pytest.MonkeyPatch.context() as patch:
        plug_in(patch, handheld=Player(flash=flash))
        assert f"{len(records)} new events" in tabledial(folder, "sync").stdout
