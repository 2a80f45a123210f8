"""`doctor`: report on a handheld, and walk its builder through the self-test."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from tablecore import VERSION
from tabledial import terminal
from tabledial.cli.options import Device, Json

if TYPE_CHECKING:
    from tabledial.doctor import Finding

NoSelfTest = Annotated[bool, typer.Option("--no-self-test", help="Only report.")]

_COLOURS = {"ok": "green", "note": "yellow", "failed": "red"}
_MARGIN = " " * 20


def register(app: typer.Typer) -> None:
    app.command()(doctor)


def doctor(device: Device = None, as_json: Json = False, no_self_test: NoSelfTest = False) -> None:
    """Report on a handheld, and test its keys, knob, screen and ring."""
    from tabledial import ports
    from tabledial.client import Stopped, connect
    from tabledial.doctor import examine, self_test
    from tabledial.install import finding

    def say(text: str) -> None:
        typer.echo(text, sys.stderr if as_json else terminal.for_people())

    def present(unit: str, port: str, role: str, findings: "list[Finding]") -> None:
        if not as_json:
            say(f"Handheld {unit} on {port}: {role}.")
            say("\n".join(map(_line, findings)))

    if not device and not ports.candidates():
        raise finding.no_board()
    results = {}
    try:
        with connect(device) as handheld:
            status, report = handheld.status(), handheld.report()
            device, unit, findings = handheld.name, status.unit, examine(report)
            present(unit, device, status.role, findings)
            if not no_self_test and not _at_terminal():
                say("The self-test is skipped, as it needs a terminal. It is also under Settings.")
            elif not no_self_test:
                say("\nThe self-test has begun. Ctrl-C leaves it to the handheld's screen.")
                for part, works, found in self_test(handheld, lambda text: say(f"\n{text}")):
                    results[part] = works
                    findings.append(found)
                    say(_line(found))
                report = handheld.report()  # the builder may have switched the display
    except Stopped as stopped:
        device, report = stopped.device, stopped.report
        unit, findings = report["unit"], examine(report)
        present(unit, device, "stopped", findings)
    failed = [found.subject for found in findings if found.verdict == "failed"]
    if as_json:
        about = {"ok": not failed, "tool": VERSION, "device": device, "unit": unit}
        summary = about | dict(sorted(report.items())) | {"self_test": results or None}
        print(json.dumps(summary, indent=2), file=terminal.for_programs())
    elif results and not failed:
        say("\nEvery part works.")
    if failed:
        typer.echo(f"Failed: {', '.join(failed)}.", err=True)
        raise typer.Exit(1)


def _at_terminal() -> bool:
    return sys.stdin.isatty()


def _line(found: "Finding") -> str:
    lines = f"{found.text}\n{found.remedy}".strip().splitlines()
    # A traceback may quote anything, and none of it should steer the terminal.
    plain = ("".join(each if each.isprintable() else "?" for each in line) for line in lines)
    verdict = typer.style(f"{found.verdict:8}", fg=_COLOURS[found.verdict])
    return verdict + f"{found.subject:12}" + f"\n{_MARGIN}".join(plain)
