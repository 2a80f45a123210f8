"""The findings as one HTML file, which has no script and fetches nothing."""

from html import escape
from importlib.resources import files

from tabledial.games.tears.economy import charts, report
from tabledial.games.tears.economy.study import WOUNDS, Findings

_TITLE = "The Humour economy"


def html(findings: Findings) -> str:
    style = files("tabledial.games.tears.economy").joinpath("page.css").read_text(encoding="utf-8")
    sections = "\n".join(_section(section, findings) for section in report.sections(findings))
    assumptions = "".join(f"<li>{escape(each)}</li>" for each in report.assumptions(findings))
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{_TITLE}</title>
<style>{style}</style>
<h1>{_TITLE}</h1>
<p>{escape(report.summary(findings))}</p>
{sections}
<h2>Assumptions</h2>
<ul>{assumptions}</ul>
</html>
"""


def _section(section: report.Section, findings: Findings) -> str:
    headings, *rows = ([escape(cell) for cell in row] for row in section.grid())
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "".join(
        f'<tr><th scope="row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'
        for name, *cells in rows
    )
    return (
        f'<section id="{section.key}"><h2>{escape(section.title)}</h2><p>{escape(section.note)}</p>'
        f"<table><tr>{head}</tr>{body}</table>{_chart(section, findings)}</section>"
    )


def _chart(section: report.Section, findings: Findings) -> str:
    match section.key:
        case "day":
            return charts.fight_lengths(findings.fight_lengths)
        case "pools":
            return charts.pools(findings.pools)
        case "house_rules" | "loophole":
            wounds = {name: row[WOUNDS] for name, row in section.rows.items()}
            return charts.changes("Change in the Wounds that a scoundrel takes in a day", wounds)
    return ""
