"""The tool as users get it: in a fresh environment outside the checkout, with nothing else."""

import json
import os
import re
import subprocess
import sys
import threading
import urllib.request
from contextlib import contextmanager
from urllib.parse import urljoin

import pytest

from tests.rig.desktop.plugged import PluggedBoard
from tests.rig.micropython import ROOT

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") or os.environ.get("PACKAGE")),
    reason="it builds and installs the package, which is slow: set PACKAGE=1",
)

PATIENCE = 600
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, folder):
    options = {"cwd": folder, "env": ENVIRONMENT, "stdin": subprocess.DEVNULL, "timeout": PATIENCE}
    result = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module", params=["wheel", "git"])
def program(request, tmp_path_factory):
    """The installed `tabledial`. From git, that is the last commit."""
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", folder, ROOT, folder=folder)
        [source] = folder.glob("*.whl")
    else:
        source = f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "venv", "venv", folder=folder)
    run(folder / "venv/bin/pip", "install", source, folder=folder)
    return folder / "venv/bin/tabledial"


@pytest.fixture
def tabledial(program, tmp_path):
    return lambda *words: run(program, "--data", "data", *words, folder=tmp_path)


@contextmanager
def serving(program, folder, *words):
    """The first line that a command prints, while it goes on running."""
    command = [program, "--data", "served", *words]
    options = {"cwd": folder, "env": ENVIRONMENT, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **options) as process:
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            yield process.stdout.readline().strip()
            assert process.poll() is None
        finally:
            watchdog.cancel()
            process.kill()


def fetch(address):
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with without_proxy.open(address, timeout=PATIENCE) as response:
        return response.read()


def test_play_serves_its_page_and_all_that_the_page_loads(program, tmp_path):
    with serving(program, tmp_path, "play", "--no-browser") as address:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/?", address)
        links = re.findall(r'(?:src|href)="([\w./-]+)"', fetch(address).decode())
        assert any(link.endswith(".js") for link in links)
        for link in links:
            assert fetch(urljoin(address, link))


def test_the_demo_evening_syncs(program, tabledial, tmp_path):
    with serving(program, tmp_path, "virtual", "--demo") as device:
        synced = tabledial("sync", "--device", device)
        assert "needs no flashing" in tabledial("flash", "--device", device)
    events = json.loads(tabledial("log", "--json"))
    assert len(events) > 10
    assert f"{len(events)} new events" in synced


def test_flash_makes_a_handheld(tabledial, tmp_path):
    with PluggedBoard(tmp_path) as board:
        assert "has started" in tabledial("flash", "--device", board.device)
        report = json.loads(tabledial("doctor", "--json", "--device", board.device))
    assert (report["ok"], report["firmware"]) == (True, tabledial("--version").strip())
