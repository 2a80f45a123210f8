"""Sending a party to the keeper, in helpings that its heap can hold."""

from collections.abc import Iterator
from typing import Any

from tablecore import codec
from tablecore.checks import Refused
from tabledial.client import Client
from tabledial.errors import Problem

_HELPING = 1200  # bytes of sheets in one command


def seat(handheld: Client, party: list[dict[str, Any]]) -> None:
    """Everyone, or nobody: a refusal undoes the helpings before it."""
    loaded: list[int] = []
    for helping in _helpings(party):
        try:
            handheld.command(["roster", helping])
        except Refused as reason:
            for event in reversed(loaded):
                handheld.command(["undo", event, False])
            raise Problem(f"The handheld refused: {reason}.", "Nothing was loaded.") from reason
        loaded.append(handheld.status().count)


def _helpings(party: list[dict[str, Any]]) -> Iterator[list[dict[str, Any]]]:
    helping: list[dict[str, Any]] = []
    for sheet in party:
        if helping and len(codec.dumps([*helping, sheet])) > _HELPING:
            yield helping
            helping = []
        helping.append(sheet)
    yield helping
