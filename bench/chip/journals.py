"""What a long journal costs: time to start, time to sync, and room in the flash."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench import Figure, judged
from bench.chip.campaign import ON_STAGE, Campaign, Cast
from handheld.drivers.flash import FOLDER
from handheld.storage.shelf import RESERVE
from tablecore.journal.keeper import CHECKPOINT_EVERY
from tabledial.archive import Archive
from tabledial.device.sync import sync
from tabledial.virtual.parts.filesystem import BLOCK
from tests.rig.chip import mpremote_transport
from tests.rig.chip.handheld import ChipPlayer

_SHORT, _LONG = 500, 5000
_NEW_EVENTS = 10
_MOST_TO_REPLAY = CHECKPOINT_EVERY - 1
_MOST_GROWTH = 1.2
_USB_FRAME_MS = 1  # which the emulator leaves out of each round trip


@dataclass(frozen=True)
class Transfer:
    emulated_ms: float
    round_trips: int

    @property
    def ms(self) -> float:
        return self.emulated_ms + self.round_trips * _USB_FRAME_MS

    def __str__(self) -> str:
        return f"{self.ms:,.0f} ms, {self.round_trips:,} round trips"


def average(image: Path) -> Iterator[Figure]:
    cast = ON_STAGE
    campaign = Campaign(opening=cast.opening)
    campaign.play_to_checkpoint(_SHORT // 2, _MOST_TO_REPLAY // 2)
    player = campaign.on_chip(image)
    yield _start(cast, f"{_MOST_TO_REPLAY // 2} events (the average)", player)
    yield _first_sync(player, campaign)


def full(cast: Cast, image: Path) -> Iterator[Figure]:
    campaign = Campaign(opening=cast.opening)
    campaign.play_to_checkpoint(_SHORT, _MOST_TO_REPLAY)
    player = campaign.on_chip(image)
    yield _start(cast, f"{_MOST_TO_REPLAY} events (the most)", player)
    short_start, short_sync = player.board.drawn_at, _sync(player, campaign, _NEW_EVENTS)

    campaign.play_to_checkpoint(_LONG, _MOST_TO_REPLAY)
    dropped = campaign.keep_within(_empty(image).chip.free_blocks() - RESERVE // BLOCK)
    note = f" (the oldest {dropped:,} dropped for room)" if dropped else ""
    player = campaign.on_chip(image)
    yield _start(cast, f"{_MOST_TO_REPLAY} events of a full journal ({_LONG:,} played)", player)
    yield _growth(f"Power-on to home{note}", player.board.drawn_at, short_start)
    long_sync = _sync(player, campaign, _NEW_EVENTS)
    yield _growth(f"Sync of {_NEW_EVENTS} new events", long_sync.ms, short_sync.ms)


def _empty(image: Path) -> ChipPlayer:
    return ChipPlayer(image, {"board.txt": b"pico"})


def _start(cast: Cast, replayed: str, player: ChipPlayer) -> Figure:
    ms, most = player.board.drawn_at, cast.most_to_start_ms
    measure = f"Power-on to home, {cast.words}, replaying {replayed}"
    return judged(measure, f"{ms:,.0f} ms", f"at most {most:,} ms", ms <= most)


def _growth(measure: str, long_ms: float, short_ms: float) -> Figure:
    return judged(
        f"{measure}: {_LONG:,} events against {_SHORT}",
        f"{long_ms / short_ms:.2f} times ({long_ms:,.0f} ms)",
        f"at most {_MOST_GROWTH} times",
        long_ms / short_ms <= _MOST_GROWTH,
        f"{short_ms:,.0f} ms",
    )


def _sync(player: ChipPlayer, campaign: Campaign, new: int) -> Transfer:
    """Into an archive that lacks the newest so many events."""
    records = campaign.records
    with tempfile.TemporaryDirectory() as folder, Archive(Path(folder)) as archive:
        archive.store(campaign.journal, records[:-new])
        client, port = player.connect()
        began = player.chip.now_ms
        (synced,) = sync(client, archive)
        if synced.added != new:
            raise RuntimeError(f"The sync brought {synced.added} events of {new}")
    return Transfer(player.chip.now_ms - began, port.round_trips)


def _first_sync(player: ChipPlayer, campaign: Campaign) -> Figure:
    ours = _sync(player, campaign, campaign.table.count)
    journal = {name: data for name, data in campaign.files().items() if campaign.journal in name}
    with mpremote_transport(player.chip) as transport:
        transport.enter_raw_repl()  # this, and the checks that `fs cp` makes, are not counted
        began, earlier = player.chip.now_ms, transport.serial.round_trips
        for name, data in journal.items():
            if transport.fs_readfile(f"{FOLDER}/{name}") != data:
                raise RuntimeError(f"mpremote misread {name}")
        theirs = Transfer(player.chip.now_ms - began, transport.serial.round_trips - earlier)
    measure = f"First sync of {campaign.table.count} events"
    return judged(measure, str(ours), "no slower", ours.ms <= theirs.ms, f"mpremote: {theirs}")


def capacity(cast: Cast, image: Path) -> Iterator[Figure]:
    player = _empty(image)
    campaign, free = Campaign(opening=cast.opening), player.chip.free_blocks() * BLOCK
    while sum(map(len, campaign.files().values())) < free:
        campaign.play_to(campaign.table.count + CHECKPOINT_EVERY)
    held = player.chip.appends_that_fit(campaign.appends())
    yield judged(
        f"Events that littlefs holds beside the firmware, with {cast.words}",
        f"{held:,}, in {free // 1024:,} KB",
        f"at least {cast.least_held:,}",
        held >= cast.least_held,
        "1,408 KB of flash",
    )
