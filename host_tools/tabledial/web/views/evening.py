"""One evening: its story, its chart, and the goals of its actions."""

from collections.abc import Sequence

from tablecore.events import Event
from tablecore.table import Table
from tabledial.archive import Archive
from tabledial.archive.actions import Actions
from tabledial.archive.chronicle import stories, veiled_play
from tabledial.archive.lineage import Stretch
from tabledial.web.broadcast import View
from tabledial.web.views.chart import Chart

# A table that never begins a new evening must not slow the page down.
MOST_EVENTS = 600
_OFFERED = 40  # actions, to be given a goal


def story_and_chart(archive: Archive, evening: Sequence[Stretch], actions: Actions) -> View:
    """`actions` follows the same events."""
    earlier = max(0, sum(last - first + 1 for _, first, last in evening) - MOST_EVENTS)
    entries: list[View] = []
    chart = Chart()
    skipped = earlier
    for journal, first, last in evening:
        if first + skipped <= last:
            entries += _follow(archive, Stretch(journal, first + skipped, last), chart, actions)
        skipped = max(0, skipped - (last - first + 1))
    for entry in entries:
        entry["goal"] = actions.goal_begun_at(entry["journal"], entry["number"])
    return {"story": {"entries": entries[::-1], "earlier": earlier}, "chart": chart.view()}


def _follow(archive: Archive, stretch: Stretch, chart: Chart, actions: Actions) -> list[View]:
    """Its story, which is plotted as it goes."""
    entries: list[View] = []
    # It may begin while a foe is on stage whose entrance is later undone.
    undone_at = [run.stop for run in veiled_play(archive, stretch) if run.start <= stretch.first]
    before = archive.table(stretch.journal, max(undone_at, default=stretch.first - 1))
    chart.plot(before.cast(), before)
    for story, is_undone, is_hidden in stories(archive, stretch):
        if is_hidden:
            continue
        event, sentences = story.event, story.sentences()
        if not is_undone:
            actions.follow(stretch.journal, event)
        if sentences and (is_undone or event.kind != "intent"):
            place = {"journal": stretch.journal, "number": event.number}
            entries.append(place | {"sentences": sentences, "undone": is_undone})
        if not story.is_veiled:
            chart.follow(event, story.table)
    return entries


def goals(
    actions: Actions, journal: str, latest: Event | None, table: Table, story: list[View]
) -> View:
    """`now` is the goal of the action that the stage shows."""
    last = actions.all[-1] if actions.all else None
    is_under_way = bool(last and table.stage() and table.stage() != "free")
    shown = last if is_under_way else actions.at(journal, latest.number) if latest else None
    headlines = {(each["journal"], each["number"]): each["sentences"][0] for each in story}
    return {
        "now": shown.goal if shown else "",
        "next": actions.next_goal,
        "actions": [
            {
                "event": action.start.number,
                "told": headlines.get(action.start, ""),
                "goal": action.goal,
                "under_way": is_under_way and action is last,
            }
            for action in reversed(actions.all[-_OFFERED:])
            if action.start.journal == journal  # the keeper knows no other journal's numbers
        ],
    }
