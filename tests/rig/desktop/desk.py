"""A virtual handheld plugged into the desktop tool, in this process or by a loopback socket."""

import contextlib
import socket
import sqlite3
import subprocess
import sys
import threading

from typer.testing import CliRunner

from bench.desktop import long_journal
from tabledial.archive import FILE_NAME
from tabledial.cli.app import app_for
from tabledial.client import Client
from tabledial.device import ports
from tests.rig.player import Player


def veteran(count, seed=0):
    """A player whose handheld has `count` events behind it."""
    player = Player(seed)
    player.node.shelf.append(long_journal.records(count, player.node.unit))
    player.reboot()
    return player


def client_of(player, port=None):
    return Client(port or player.port(), clock=lambda: player.board.now / 1000)


def journal_of(player):
    return player.node.shelf.journal.id


def held(player):
    """The records of the journal in play."""
    return [event.record() for event in player.events()]


def archived(archive, journal):
    return [event.record() for event, _ in archive.replay(journal)]


def alter(folder, statement):
    with contextlib.closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute(statement)


def plug_in(monkeypatch, **players):
    """Each player's handheld appears as a port of that name, with MicroPython's USB id."""
    monkeypatch.setattr(ports, "candidates", lambda: list(players))
    monkeypatch.setattr(
        ports, "open_port", lambda name: contextlib.nullcontext(players[name].port())
    )


def tabledial(folder, *arguments, typed=None):
    """Run a command in this process. A Problem is raised, not printed."""
    words = ["--data", str(folder), *map(str, arguments)]
    return CliRunner().invoke(app_for(words), words, input=typed, catch_exceptions=False)


def start(folder, *arguments, **options):
    """Run a command as a program of its own."""
    command = [sys.executable, "-m", "tabledial", "--data", folder, *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, encoding="utf-8", **pipes, **options)


@contextlib.contextmanager
def served(player, carries=lambda request: True):
    """A URL for one connection. The cable is pulled when `carries` turns a request down."""

    def relay():
        port = player.port()
        with contextlib.suppress(OSError), server.accept()[0] as cable:
            while (request := cable.recv(4096)) and carries(request):
                port.write(request)
                cable.sendall(port.read(1) + port.read(port.in_waiting))

    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        thread = threading.Thread(target=relay)
        thread.start()
        yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        thread.join()
