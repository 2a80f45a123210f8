"""The `tabledial` command."""

import os
import sys

from tablecore.checks import Refused
from tabledial import terminal
from tabledial.errors import Problem

_INTERRUPTED = 130


def main() -> None:
    terminal.stand_in_for_closed_streams()
    try:
        _run(sys.argv[1:])
    except (Problem, Refused) as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for the flush at exit
        sys.exit(1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"{place}{error.strerror or error}.")


def _run(arguments: list[str]) -> None:
    """Typer takes longer to import than dice take in all, so it is left out if it has no work."""
    verb, words = arguments[:1], [each for each in arguments[1:] if each != "--json"]
    if verb in (["roll"], ["odds"]) and words and not any(each[:1] == "-" for each in words):
        from tabledial import dice

        show = dice.print_rolls if verb == ["roll"] else dice.print_odds
        show(words, "--json" in arguments)
    else:
        from tabledial.cli.app import app_for

        app_for(arguments)()
