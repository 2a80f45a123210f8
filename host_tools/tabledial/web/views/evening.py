"""One evening: its story, with the goals of its actions, and its chart."""

from collections.abc import Sequence

from tabledial.archive import Archive
from tabledial.archive.actions import Actions
from tabledial.archive.chronicle import stories, veiled_play
from tabledial.archive.lineage import Stretch
from tabledial.web.broadcast import View
from tabledial.web.views.chart import Chart

# A table that never begins a new evening must not slow the page down.
MOST_EVENTS = 600


def story_and_chart(archive: Archive, evening: Sequence[Stretch]) -> View:
    earlier = max(0, sum(last - first + 1 for _, first, last in evening) - MOST_EVENTS)
    entries: list[View] = []
    chart, actions = Chart(), Actions()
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
            told = {"sentences": story.happening() + story.consequences(), "sender": story.sender()}
            entries.append(place | told | {"undone": is_undone})
        if not story.is_veiled:
            chart.follow(event, story.table)
    return entries
