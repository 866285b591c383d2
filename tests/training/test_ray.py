"""Against a real cluster, which listens on the loopback address and calls no other."""

import os
import secrets
import socket
import subprocess
import sys
import tempfile
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import TCPServer
from threading import Thread

import pytest
from click.testing import CliRunner
from safetensors.numpy import load_file

from fof.cli import main
from tests.toy_game import TOY

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(sys.version_info >= (3, 15), reason="Ray has no build for this Python")


@pytest.fixture
def cluster(monkeypatch):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # on any system, keeps it to loopback
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    with tempfile.TemporaryDirectory() as folder:  # pytest's own are too long to hold sockets
        monkeypatch.setenv("RAY_TMPDIR", folder)
        command = [sys.executable, "-m", "tests.training.ray_head"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as head:
            address = head.stdout.readline().strip()
            assert address.startswith("127.0.0.1:")
            yield address


def output_of(*arguments, folder):
    command = [sys.executable, "-m", "fof", *arguments, "--json"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_cluster_that_loses_a_worker_gives_the_results_of_one_process(cluster, tmp_path):
    arena = ["arena", "nato/baltap-1983", "tests.training.jobs:Doomed", "passive", "--games", "4"]
    campaign = ["campaign", "normandy", "--agent", "passive", "--runs", "2"]
    for command in (arena, campaign):
        alone = output_of(*command, "--workers", "1", folder=tmp_path)
        (tmp_path / "doom").touch()
        assert output_of(*command, "--ray", cluster, folder=tmp_path) == alone
        assert (tmp_path / "doom").exists() == (command is campaign)

    stage = 'method = "ppo"\nscenarios = ["nato/baltap-1983"]\nopponents = ["tests.training.jobs:Doomed"]'
    (tmp_path / "tiny.toml").write_text(f"[[stage]]\n{stage}\nrounds = 1\ngames = 2\n")
    output_of("train", "tiny.toml", "--out", "far", "--ray", cluster, folder=tmp_path)
    assert not (tmp_path / "doom").exists()
    output_of("train", "tiny.toml", "--out", "near", "--workers", "1", folder=tmp_path)
    far, near = (load_file(tmp_path / run / "weights.safetensors") for run in ("far", "near"))
    assert all((far[name] == near[name]).all() for name in near)


def refusal_of(address):
    result = CliRunner().invoke(main, ["arena", str(TOY), "random", "--ray", address], catch_exceptions=False)
    assert result.exit_code == 1
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize("address", ["local", "", "127.0.0.1:", "127.0.0.1:99999", "ray://127.0.0.1:1"])
def test_a_malformed_address_is_refused_in_one_line(address):
    assert "HOST:PORT or auto" in refusal_of(address)


def test_a_dead_address_is_refused_in_one_line():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert f"no Ray cluster answers at {address}" in refusal_of(address)


def test_another_kind_of_server_is_refused_in_one_line():
    class Quiet(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with TCPServer(("127.0.0.1", 0), Quiet) as server:
        Thread(target=server.handle_request, daemon=True).start()
        assert "something else" in refusal_of(f"127.0.0.1:{server.server_address[1]}")


def test_without_ray_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    assert '".[cluster]"' in refusal_of("auto")
