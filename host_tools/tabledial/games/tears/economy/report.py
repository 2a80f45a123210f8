"""The findings in words and tables, which the terminal, the page and JSON all draw from."""

from dataclasses import dataclass
from typing import Any

from tablecore.characters.sheets import NAMES
from tablecore.games import House
from tablecore.tears.opponent import STAKES
from tabledial.games.tears.economy.play import MOST_ACTIONS_EACH
from tabledial.games.tears.economy.setting import BIDDING_RULES, in_words, names, spelled
from tabledial.games.tears.economy.study import Findings, Results


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    note: str
    rows: dict[str, Results]
    shows_changes: bool = False

    def grid(self) -> list[list[str]]:
        """A row of headings, then the rest. A lone row reads better down the page."""
        cells = {
            name: [measure.show(result, self.shows_changes) for measure, result in row.items()]
            for name, row in self.rows.items()
        }
        labels = [measure.label for measure in next(iter(self.rows.values()))]
        grid = [["", *labels], *([name, *row] for name, row in cells.items())]
        return [list(row) for row in zip(*grid, strict=True)] if len(cells) == 1 else grid


def summary(findings: Findings) -> str:
    setting = findings.setting
    chosen = "; ".join(in_words(spelled(*pair)) for pair in setting.house.items())
    rules = f"house rules ({chosen})" if chosen else "the rules as written"
    return (
        f"{findings.days:,} simulated days for {', '.join(names(setting.party))}, under {rules}. "
        f"Seed {findings.seed}. Each ± is a 95% interval, which more --days will narrow."
    )


def sections(findings: Findings) -> list[Section]:
    tricks = {
        f"{trick.name}, {state}": results
        for trick in findings.tricks
        for state, results in (("open", trick.open), ("closed", trick.closed))
    }
    return [
        Section("day", "A day", "", {"Mean": findings.day}),
        Section(
            "pools",
            "Pools through the day",
            "What a scoundrel holds, standing or out.",
            findings.pools,
        ),
        Section(
            "edges",
            "What an edge is worth",
            "The change that it makes to one action between two fresh scoundrels. Net points "
            "count a Wound at the stake, less what is spent.",
            findings.edges,
            shows_changes=True,
        ),
        Section(
            "house_rules",
            "What each house rule changes",
            "Wounds and Consequences are for each scoundrel in a day. Where the ± is the larger "
            "number, the change may be luck.",
            {in_words(rule): row for rule, row in findings.house_rules.items()},
            shows_changes=True,
        ),
        Section("loophole", "The refill loophole", _verdict(findings), tricks, shows_changes=True),
    ]


def assumptions(findings: Findings) -> list[str]:
    setting = findings.setting
    stakes = ", ".join(f"{name} {stake}" for name, stake in STAKES.items())
    tempers = sorted({sheet[NAMES.index("temperament")] for sheet in setting.party})
    return [
        "Everyone bids and picks Approaches as the automatic opponent does, and so never takes a "
        f"Wound by choice. A goal is worth so many points: {stakes}. The party is "
        f"{' and '.join(tempers)}; foes are steady unless the roster says otherwise.",
        f"Fights in a day: {setting.fights}, each in a random scene, against a fresh foe for "
        f"every scoundrel ({', '.join(names(setting.mooks))}). If there are several, one foe in "
        f"the last is a leader ({', '.join(names(setting.leaders))}).",
        f"Before a fight each scoundrel meets {setting.obstacles} obstacles, of a random Approach "
        f"and a cost of {setting.costs[0]} to {setting.costs[-1]}. Between fights comes a small "
        "recovery of every Humour. Nothing ends Slowed or heals a Wound before nightfall.",
        "The sides take turns to initiate, between random members who still stand. Every Approach "
        "suits and every goal is to Wound. Nobody flees, but a fight is given up after "
        f"{MOST_ACTIONS_EACH * len(setting.party)} actions.",
    ]


def as_json(findings: Findings) -> dict[str, Any]:
    house = House(dict(findings.setting.house))
    tables = {
        section.key: {name: _numbers(row) for name, row in section.rows.items()}
        for section in sections(findings)
    }
    return {
        "seed": findings.seed,
        "days": findings.days,
        "party": names(findings.setting.party),
        "house": {rule: house[rule] for rule in BIDDING_RULES},
        "assumptions": assumptions(findings),
        **tables,
        "day": _numbers(findings.day),
        "house_rules": {rule: _numbers(row) for rule, row in findings.house_rules.items()},
        "fight_lengths": dict(sorted(findings.fight_lengths.items())),
        "loophole_pays": {trick.name: trick.pays(trick.open) for trick in findings.tricks},
    }


def _numbers(results: Results) -> dict[str, dict[str, float]]:
    return {
        measure.count: {end: round(getattr(result, end), 4) for end in ("mean", "low", "high")}
        for measure, result in results.items()
    }


def _verdict(findings: Findings) -> str:
    sentences = [
        "Sweat when already Slowed, and a mook's Tears, refill at no cost. To dump one is to add "
        "all of it to every goal bid. It is closed by turning off the house rule Free refills."
    ]
    for trick in findings.tricks:
        open_, closed = (
            "pays" if trick.pays(results) else "shows no gain"
            for results in (trick.open, trick.closed)
        )
        sentences.append(f"{trick.name}: {open_} while open, {closed} once closed.")
    return " ".join(sentences)
