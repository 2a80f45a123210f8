"""Rosters in .xlsx and .ods."""

import csv
import datetime
import io
from pathlib import Path

import openpyxl
import pytest
from odf import opendocument, table, text

from tabledial import roster
from tests.rig.desktop.rosters import sifted

SAMPLE = Path(__file__).parents[2] / "data" / "roster.csv"
CLEAN = roster.read(SAMPLE)
WORDS = list(csv.reader(io.StringIO(SAMPLE.read_text(encoding="utf-8"))))
ROWS = [[int(cell) if cell.isdigit() else cell or None for cell in row] for row in WORDS]


def xlsx(sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(sheets, change=lambda book: None):
    book = opendocument.OpenDocumentSpreadsheet()
    for title, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=title))
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for value in row or [None]:
                line.addElement(ods_cell(value))
    change(book)
    book.write(file := io.BytesIO())
    return file.getvalue()


def ods_cell(value):
    if value is None:
        return table.TableCell()
    if isinstance(value, bool):
        return table.TableCell(valuetype="boolean", booleanvalue=value)
    if isinstance(value, int):
        return table.TableCell(valuetype="float", value=value)
    if isinstance(value, datetime.date):
        return table.TableCell(valuetype="date", datevalue=value)
    cell = table.TableCell(valuetype="string")
    cell.addElement(text.P(text=value))
    return cell


def read(data):
    return sifted(data, "party")


VARIANTS = {
    "clean": {"Party": ROWS},
    "numbers as text": {"Party": WORDS},
    "a title and a margin": {"Party": [[], ["The Gang"], [], *([None, *row] for row in ROWS)]},
    "empty rows": {"Party": [each for row in ROWS for each in (row, [])]},
    "totals": {"Party": [*ROWS, ["Total", None, 13, 12, 8]]},
    "other sheets": {"Players": [["Name", "Phone"], ["Sam", 5]], "Party": ROWS, "Sheet3": []},
    "a sheet for foes": {"Party": ROWS[:4], "Foes": [row[::-1] for row in ROWS[:1] + ROWS[4:]]},
}


@pytest.mark.parametrize("saved", [xlsx, ods])
@pytest.mark.parametrize("variant", VARIANTS)
def test_an_ordinary_variant_reads_like_the_csv(saved, variant):
    found = read(saved(VARIANTS[variant]))
    assert (found.sheets(), found.problems) == (CLEAN, [])


@pytest.mark.parametrize("saved", [xlsx, ods])
def test_a_cell_has_the_value_that_it_shows(saved):
    found = read(saved({"Foes": [["name", "hd", "encounter", "party"], [47, 2, 12, True]]}))
    (sheet,) = found.sheets()
    assert (sheet["name"], sheet["encounter"], sheet["party"]) == ("47", "12", True)


@pytest.mark.parametrize("saved", [xlsx, ods])
def test_a_fault_names_its_sheet_and_row(saved):
    foes = [[], ["name", "hd"], ["Rat", datetime.date(2026, 1, 1)]]
    found = read(saved({"Party": ROWS, "Foes": foes, "Loot": [["Gold", 5]]}))
    (problem,) = found.problems
    assert problem.cause.startswith("Row 3 of 'Foes', column hd: '2026-01-01' is a date")
    assert found.remarks == ["No characters found in: 'Loot'."]


def test_an_encounter_merged_down_its_rows_keeps_them_all_off_stage():
    rows = [["encounter", "name", "hd"], ["Crypt", "Rat", 1], [None, "Bat", 1], [None, "Cat", 1]]
    found = read(xlsx({"Foes": rows}, lambda book: book["Foes"].merge_cells("A2:A3")))
    assert [sheet.get("encounter") for sheet in found.sheets()] == ["Crypt", "Crypt", None]


def test_so_it_does_in_ods_after_repeated_rows_and_cells():
    def merge(book):
        rows = book.getElementsByType(table.TableRow)
        rows[0].setAttribute("numberrowsrepeated", 2)
        for row in rows[1:]:
            row.firstChild.setAttribute("numbercolumnsrepeated", 2)
        rows[2].childNodes[1].setAttribute("numberrowsspanned", 2)

    rows = [["encounter", "name", "hd"], ["Crypt", "Rat", 1], [None, "Bat", 1], [None, "Cat", 1]]
    found = read(ods({"Foes": [[], *([None, *row] for row in rows)]}, merge))
    assert [sheet.get("encounter") for sheet in found.sheets()] == ["Crypt", "Crypt", None]


def test_a_hidden_sheet_is_not_read():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    found = read(xlsx({"Party": ROWS, "Old": ROWS}, hide))
    assert (found.sheets(), found.problems) == (CLEAN, [])


def test_a_sheet_with_a_far_stray_cell_is_refused_at_once():
    (problem,) = read(
        xlsx({"Party": ROWS}, lambda book: book["Party"].cell(90_000, 13, 1))
    ).problems
    assert "reaches row 90000 and column 13" in problem.cause


@pytest.mark.parametrize("saved", [xlsx, ods])
def test_a_damaged_workbook_is_a_problem_and_never_another_party(saved):
    data = saved({"Party": ROWS})
    assert "damaged" in read(data[: len(data) // 2]).problems[0].cause
    for at in range(4, len(data), 53):
        found = read(data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :])
        assert found.problems or found.sheets() == CLEAN
