"""The Story of each event of a stretch, as the players or the Host may hear it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from tablecore.story import Story, hidden_by
from tabledial.archive import Archive
from tabledial.archive.lineage import Stretch


class Telling(NamedTuple):
    story: Story  # its table moves on, so it is to be read before the next
    is_undone: bool
    is_hidden: bool


def stories(archive: Archive, stretch: Stretch, spoilers: bool = False) -> Iterator[Telling]:
    recall, undone = partial(archive.event, stretch.journal), archive.undone(*stretch)
    undos = [] if spoilers else archive.undos(*stretch)
    hidden = {number for undo in undos for number in hidden_by(undo, recall)}
    for event, table in archive.replay(*stretch):
        is_undone = event.number in undone
        story = Story(event, table, recall, spoilers, is_undone)
        yield Telling(story, is_undone, event.number in hidden)
