"""The largest legal table on the chip, from power-on to a restore over itself."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench import Figure, _largest_table, judged
from bench._chip_campaign import Campaign, play_action
from tablecore.journal.keeper import CHECKPOINT_EVERY
from tablecore.protocol import codec
from tabledial.archive import Archive
from tabledial.device.restore import restore
from tabledial.device.sync import sync
from tests.rig.chip.handheld import ChipPlayer

_MEASURE = "The largest legal table starts, plays, syncs and is restored over itself"


def measure(image: Path) -> Iterator[Figure]:
    campaign = _campaign()
    size = f"a table of {len(codec.dumps(campaign.table.state)):,} bytes"
    failure = first_failure(image)
    yield judged(_MEASURE, failure or "every step passed", "every step", not failure, size)


def first_failure(image: Path) -> str:
    """The step that failed and why, or nothing."""
    campaign = _campaign()
    player = ChipPlayer(image, campaign.files(), slow_flash=True)
    with tempfile.TemporaryDirectory() as folder, Archive(Path(folder)) as archive:
        steps = {
            "start": player.await_home,
            "play an action that saves a checkpoint": lambda: play_action(player),
            "start from that checkpoint": lambda: _restart_after_reveal(player),
            "sync": lambda: _sync(player, archive, campaign),
            "be restored over itself": lambda: _restore(player, archive, campaign.journal),
            "start once restored": lambda: _restart(player),
        }
        for name, step in steps.items():
            try:
                try:
                    step()
                finally:
                    player.check_for_faults()  # which, if there is one, is the truer cause
            except Exception as error:
                return f"Failed to {name}. {error}"
    return ""


def _campaign() -> Campaign:
    campaign = Campaign(opening=_largest_table.commands())
    campaign.dial_from_zero()
    campaign.pad_to(CHECKPOINT_EVERY - 1)
    return campaign


def _restart(player: ChipPlayer) -> None:
    player.reboot()
    player.await_home()


def _restart_after_reveal(player: ChipPlayer) -> None:
    player.reboot()
    player.expect("Last time", within=10_000)
    player.press("ok")
    player.await_home()


def _sync(player: ChipPlayer, archive: Archive, campaign: Campaign) -> None:
    sync(player.connect()[0], archive)
    kinds = [event.kind for event, _ in archive.replay(campaign.journal)]
    played = kinds[campaign.table.count :]
    if sorted(played) != ["checkpoint", "declare", "goal", "initiative"]:
        raise RuntimeError(f"The action and its checkpoint came as {played}")
    sheets = [each.sheet() for each in archive.table(campaign.journal).characters()]
    if sheets != [each.sheet() for each in campaign.table.characters()]:
        raise RuntimeError("The sheets that came are not those that were stored")


def _restore(player: ChipPlayer, archive: Archive, journal: str) -> None:
    restore(player.connect()[0], archive, archive.table(journal))  # it compares what it reads back
