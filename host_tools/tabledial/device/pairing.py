"""Giving handhelds one radio key over USB. The key is never stored, shown or read back."""

import secrets
from dataclasses import dataclass

from tabledial.client import Client, survey
from tabledial.errors import Problem

_KEY_BYTES = 16
_OPEN_IT = "On the handheld, open Settings, Radio, Pair. If it says Link lost: OK, Radio, Pair."


@dataclass(frozen=True)
class Paired:
    group: str
    left: str  # the group that it was in before, if any


class NewGroup:
    def __init__(self) -> None:
        self.units: list[str] = []
        self._key = secrets.token_hex(_KEY_BYTES)

    def add(self, device: str | None) -> Paired:
        """The one handheld that is plugged in, waits to be paired, and is not yet in the group."""
        with survey(device) as (found, problems):
            if not found:
                raise problems[0]
            new = {client: status.unit for client, status in found if status.unit not in self.units}
            if not new:
                raise Problem("That handheld is paired already.", "Plug in the next one.")
            client, left = _waiting(list(new))
            _, outcome, group = client.request(
                ["pair", "key" if self.units else "first", self._key]
            )
        if outcome != "taken":
            raise Problem("The handheld has left its pairing screen.", _OPEN_IT)
        self.units.append(new[client])
        return Paired(group, left)


def _waiting(clients: list[Client]) -> tuple[Client, str]:
    radios = [client for client in clients if client.report().get("board") == "s3pico"]
    if not radios:
        raise Problem(
            "That handheld has no radio.",
            "Only an ESP32-S3-Pico has one. Link any other by cable.",
        )
    states = [(client, client.request(["pair", "state", ""])) for client in radios]
    waiting = [(client, group) for client, (_, step, group) in states if step == "open"]
    if not waiting:
        raise Problem("The handheld is not waiting to be paired.", _OPEN_IT)
    if len(waiting) > 1:
        raise Problem(
            "Several handhelds are waiting to be paired.", "Press Back on all but one of them."
        )
    return waiting[0]
