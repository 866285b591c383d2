import json
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from fof.cli import main
from fof.web.app import STATIC
from fof.web.guard import MOST_BYTES
from fof.web.server import listen
from tests.toy_game import TOY
from tests.web.pages import Page, Refused, ask, start_server


@pytest.mark.parametrize("host", ["elsewhere.example", "localhost.elsewhere.example:8344", ""])
def test_another_name_for_this_machine_is_refused(server, host):
    assert server.get("/", headers={"Host": host}).status_code == 403
    assert server.post("/api/shelf", json={}, headers={"Host": host}).status_code == 403


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:9", "null"])
def test_another_site_cannot_start_a_game(server, origin):
    reply = server.post("/api/begin", json={"scenario": "nato/baltap-1983"}, headers={"Origin": origin})
    assert reply.status_code == 403
    assert ask(server, "shelf")["saves"] == []


def test_the_page_itself_is_answered(server):
    assert server.post("/api/shelf", json={}, headers={"Origin": "http://127.0.0.1:8344"}).status_code == 200


def test_what_a_form_can_send_is_refused(server):
    assert server.post("/api/shelf", content="{}", headers={"Content-Type": "text/plain"}).status_code == 415


def test_a_request_is_limited_in_size(server):
    assert server.post("/api/brief", json={"scenario": "x" * MOST_BYTES}).status_code == 413
    endless = server.post("/api/shelf", content=iter([b"{}"]), headers={"Content-Type": "application/json"})
    assert endless.status_code == 411


@pytest.mark.parametrize("body", [b"{", b"[]", b'{"name": 3}', b'{"name": "\xff"}', b'{"name": "a", "b": 1}'])
def test_a_malformed_request_is_named(server, body):
    reply = server.post("/api/open", content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code == 400
    assert reply.json()["error"].startswith("a malformed request: ")


def test_the_page_may_load_only_its_own_files(server):
    policy = server.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_no_script_makes_markup_of_text():
    words = ("innerHTML =", "outerHTML =", "insertAdjacentHTML", "DOMParser", "document.write")
    scripts = {path: path.read_text("utf-8") for path in STATIC.rglob("*.js")}
    assert len(scripts) > 10
    assert [path.name for path, text in scripts.items() if any(word in text for word in words)] == []


def test_a_scenario_is_never_opened_by_its_path(server, toy):
    for name in (TOY, "edited/../scenarios/toy"):
        with pytest.raises(Refused, match="unknown scenario"):
            ask(server, "brief", scenario=name)


def test_nothing_outside_the_users_folder_is_opened(server, toy, fof_home, tmp_path):
    name = Page.begin(server, toy, opponent="random").name
    outside = shutil.copy(fof_home / "saves" / f"{name}.json", tmp_path / "outside.json")
    (fof_home / "saves" / "link.json").symlink_to(outside)
    (fof_home / "scenarios" / "link").symlink_to(TOY)
    for other in ("../../outside", str(tmp_path / "outside"), "link"):
        with pytest.raises(Refused, match="no save is called"):
            Page(server, other)
    shelf = ask(server, "shelf")
    assert [each["name"] for each in shelf["saves"]] == [name]
    assert [each["id"] for each in shelf["edited"]] == [toy]


@pytest.mark.parametrize("opponent", ["tests.web.nothing:Agent", "weights.safetensors"])
def test_neither_a_request_nor_a_save_chooses_code_or_a_file(server, toy, fof_home, opponent):
    with pytest.raises(Refused, match="unknown opponent"):
        Page.begin(server, toy, opponent=opponent)
    name = Page.begin(server, toy, opponent="random").name
    with pytest.raises(Refused, match="unknown opponent"):
        Page(server, name, settings={"opponent": opponent})

    path = fof_home / "saves" / f"{name}.json"
    file = json.loads(path.read_text())
    file["table"]["opponent"] = opponent
    path.write_text(json.dumps(file))
    for each in (server, start_server()):
        with pytest.raises(Refused, match="was played against"):
            Page(each, name)
        path.write_text(json.dumps(file))
    for each in (server, start_server()):
        assert Page(each, name, settings={"opponent": "random"}).question
        path.write_text(json.dumps(file))


def test_the_server_listens_on_loopback_and_names_a_port_that_is_taken():
    with listen(0) as listener:
        host, port = listener.getsockname()
        result = CliRunner().invoke(main, ["serve", "--no-browser", "--port", str(port)])
    assert host == "127.0.0.1"
    assert result.exit_code == 1
    assert f"cannot listen on port {port}" in result.output


def test_the_other_commands_do_not_wait_for_the_server_to_load():
    code = "import sys, fof.cli; print({'fastapi', 'uvicorn', 'fof.web'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
