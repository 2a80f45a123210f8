"""The archive as it is read back: each event with its evening and its story."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tablecore.events import Event
from tablecore.story import Telling, tell
from tabledial.archive import FILE_NAME, Archive, Evening
from tabledial.errors import Problem


@dataclass(frozen=True)
class Entry:
    journal: str
    evening: Evening
    event: Event
    names: list[str]  # of the characters whom it is about
    story: list[str]  # sentences; none for an event of no interest
    undone: bool


def read(folder: Path, journal: str | None, evening: int | None) -> Iterator[Entry] | None:
    """Every entry, or those of one journal or evening. None if nothing has been synced.

    A wrong choice is a Problem here and now, before anything has been written out.
    """
    if not (folder / FILE_NAME).exists():
        return None
    with Archive(folder) as archive:
        if not archive.journals():
            return None
        journals = [find_journal(archive, journal)] if journal else archive.journals()
        chosen = {
            each: [night for night in archive.evenings(each) if evening in (None, night.number)]
            for each in journals
        }
    if evening and not any(chosen.values()):
        raise Problem(
            f"Evening {evening} is not in the archive.", "`tabledial log` shows them all."
        )
    return _read(folder, chosen)


def nothing_synced(folder: Path) -> Problem:
    return Problem(f"Nothing has been synced to {folder} yet.", "Run `tabledial sync` first.")


def find_journal(archive: Archive, beginning: str) -> str:
    """The journal whose id is, or alone begins with, what a user typed."""
    journals = archive.journals()
    if beginning in journals:
        return beginning
    matches = [journal for journal in journals if journal.startswith(beginning)]
    if len(matches) != 1:
        cause = "Several journals begin with" if matches else "No journal is called"
        raise Problem(f"{cause} {beginning!r}.", f"Choose from: {', '.join(matches or journals)}.")
    return matches[0]


def _read(folder: Path, chosen: dict[str, list[Evening]]) -> Iterator[Entry]:
    with Archive(folder) as archive:
        for journal, evenings in chosen.items():
            undone = archive.undone(journal)
            for evening in evenings:
                yield from _entries(archive, journal, evening, undone)


def _entries(archive: Archive, journal: str, evening: Evening, undone: set[int]) -> Iterator[Entry]:
    previous = archive.table(journal, evening.first - 1).count
    for event, table in archive.replay(journal, evening.first, evening.last):
        story = tell(event, table)
        if event.number > previous + 1:
            story.insert(0, f"Events {previous + 1} to {event.number - 1} were never synced.")
        previous = event.number
        who = event.facts().get("who") or []
        names = list(map(Telling(event, table).name, who if isinstance(who, list) else [who]))
        yield Entry(journal, evening, event, names, story, event.number in undone)
