"""A campaign in Markdown, as the Host would send it to the players."""

from collections.abc import Iterator
from itertools import chain

from tablecore.characters.character import Character
from tablecore.characters.fields import NOTE
from tablecore.common.counters import counters
from tablecore.common.scenes import titles
from tablecore.story import known_off_stage
from tablecore.table import Table
from tabledial.archive import Archive
from tabledial.archive.lineage import WholeEvening
from tabledial.archive.markdown import escaped
from tabledial.archive.recap.scenes import Line, scenes_of
from tabledial.games.recap import recap_of


def blocks(archive: Archive, evenings: list[WholeEvening]) -> Iterator[str]:
    """The headings and the lists, for some evenings of one table."""
    journal, _, last = evenings[-1].stretches[-1]
    yield f"# {escaped(titles.of_table(archive.table(journal)))}"
    for evening in evenings:
        scenes = scenes_of(archive, evening)
        if scenes:
            yield f"## Evening {evening.number}"
        for scene in scenes:
            if scene.title or scene is not scenes[0]:
                yield f"### {escaped(scene.title or 'Later')}"
            yield "\n".join(map(_item, scene.lines))
    if party := list(_standing(archive.table(journal, last))):
        yield "## How the party stands"
        yield "\n".join(party)


def _item(line: Line) -> str:
    goal = f"**{escaped(_stopped(line.goal))}** " if line.goal else ""
    text = escaped(" ".join(filter(None, chain(*line.sentences.values()))))
    return f"- *{text}*" if line.is_note else f"- {goal}{text}"


def _stopped(words: str) -> str:
    return words + "." * words[-1].isalnum()


def _standing(table: Table) -> Iterator[str]:
    cast: list[tuple[Character, str]] = [(each, "") for each in table.everyone()]
    for who, absent in known_off_stage(table).items():
        cast.append((absent.character(who, table), f" ({absent.why})"))
    for character, absence in cast:
        if character.is_party():
            held = [
                f"{each.name} {each.held(character)}/{each.maximum(character)}"
                for each in counters.of_table(table)
            ]
            state = escaped(", ".join([*recap_of(table.game()).standing(character), *held]))
            note = character.stored(NOTE).strip()
            details = [f"{state}."] * bool(state) + [f"*{escaped(note)}*"] * bool(note)
            colon = ":" if details else ""
            yield " ".join([f"- **{escaped(character.name)}**{absence}{colon}", *details])
