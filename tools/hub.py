"""Set up a real JupyterHub on loopback, as docs/teaching.md says, and try it as two learners.

Run as root. The folder, the group and the two accounts are temporary.
"""

import os
import re
import secrets
import shutil
import signal
import subprocess
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Locator, Page, expect

from elotutor.tutor.contents import notebook_name
from tools.browser import cell, chromium, free_port, start_lesson
from tools.installed import ROOT

_SET_UP = (ROOT / "docs/teaching.md").read_text("utf-8").split("### Set up a JupyterHub")[1]
_BLOCKS = re.findall(r"```(?:sh|python)\n(.*?)```", _SET_UP, re.S)
INSTALL, SETTINGS, ACCOUNT, START = _BLOCKS[:4]
LESSON = f"hub/user-redirect/lab/tree/es/{notebook_name('02')}"
_IN_A_KERNEL = """async code => {
    const kernel = await jupyterapp.serviceManager.kernels.startNew();
    const request = {code: "import os, ipykernel", user_expressions: {value: code}};
    const { value } = (await kernel.requestExecute(request).done).content.user_expressions;
    return value.ename ?? value.data["text/plain"];
}"""


@dataclass(frozen=True)
class Learner:
    name: str
    figure: str  # Typed as the opponents' average in lesson 02's second question.
    sign: str
    password: str = field(default_factory=secrets.token_hex, repr=False)

    @property
    def record(self) -> Path:
        return Path(f"~{self.name}/elotutor-course/progress.jsonl").expanduser()


@dataclass(frozen=True)
class Hub:
    folder: Path
    group: str
    port: int = field(default_factory=free_port)

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def here(self, block: str) -> str:
        """A block of the docs, with this run's folder and group."""
        grouped = re.sub(r'(groupadd |--groups |group=")elotutor', rf"\g<1>{self.group}", block)
        return grouped.replace("/opt/elotutor", str(self.folder))


def shell(commands: str, typed: str = "") -> None:
    subprocess.run(["sh", "-ec", commands], input=typed, text=True, cwd=ROOT, check=True)


@contextmanager
def installed(python: str, learners: list[Learner]) -> Iterator[Hub]:
    with TemporaryDirectory(prefix="elotutor-hub-") as folder, ExitStack() as undo:
        hub = Hub(Path(folder), group=f"elotutor-{secrets.token_hex(4)}")
        hub.folder.chmod(0o755)
        shell(f"export PIP_QUIET=1\n{hub.here(INSTALL).replace('python3', python)}")
        undo.callback(subprocess.run, ["groupdel", hub.group], check=True)
        free_ports = [
            f"c.JupyterHub.port = {hub.port}",
            f"c.JupyterHub.hub_port = {free_port()}",
            f"c.ConfigurableHTTPProxy.api_url = 'http://127.0.0.1:{free_port()}'",
            "c.Spawner.args = ['--LabApp.expose_app_in_browser=True']",
        ]
        settings = "\n".join([hub.here(SETTINGS), *free_ports])
        (hub.folder / "jupyterhub_config.py").write_text(settings)
        for learner in learners:
            undo.callback(subprocess.run, ["userdel", "--force", "--remove", learner.name])
            commands = re.sub(r"\bana\b", learner.name, hub.here(ACCOUNT))
            shell(commands, typed=f"{learner.password}\n" * 2)
            learner.record.parents[1].chmod(0o755)  # The worst case, and Debian 12's default.
        yield hub


@contextmanager
def running(hub: Hub) -> Iterator[None]:
    log = hub.folder / "hub.log"
    command = hub.here(START).replace("&& ", "&& exec ")
    with log.open("w") as file:
        server = subprocess.Popen(["sh", "-c", command], stdout=file, stderr=file)
    try:
        _wait_for(hub, server)
        yield
    except Exception:
        print(*log.read_text().splitlines()[-60:], sep="\n")
        raise
    finally:
        server.terminate()  # It stops its proxy and the learners' servers.
        server.wait(90)


def _wait_for(hub: Hub, server: subprocess.Popen[bytes]) -> None:
    for _attempt in range(300):
        with suppress(OSError):
            build_opener(ProxyHandler({})).open(f"{hub.address}/hub/api", timeout=2).close()
            return
        if server.poll() is not None:
            break
        time.sleep(0.2)
    raise RuntimeError("JupyterHub did not start.")


def log_in(page: Page, address: str, name: str, password: str) -> None:
    page.goto(address)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_label("Password").press("Enter")


def check_refused(hub: Hub, name: str, password: str) -> None:
    with chromium() as page:
        log_in(page, hub.address, name, password)
        expect(page.locator(".login_error")).to_be_visible()


def check_arrival(page: Page, hub: Hub, learner: Learner) -> None:
    log_in(page, hub.address, learner.name, learner.password)
    page.wait_for_url(f"**/user/{learner.name}/**/es/{notebook_name('00')}*")
    expect(page.locator(".lm-MenuBar-itemLabel").first).to_have_text("Archivo")


def the_question(page: Page) -> Locator:
    page.get_by_role("heading", name="02 ·").wait_for()
    start_lesson(page)
    return cell(page, "lesson.question(2)")


def check_a_first_answer(question: Locator, learner: Learner) -> None:
    box = question.locator(".elo-cells input").first
    expect(box).to_have_value("")
    box.fill(learner.figure)
    question.locator(".elo-check").click()
    expect(question.locator(".elo-sign").first).to_contain_text(learner.sign)


def check_kept_apart(page: Page, hub: Hub, learner: Learner, other: Learner) -> None:
    """Each refusal stands beside the same request for one's own, which succeeds."""

    def in_python(expression: str) -> str:
        return str(page.evaluate(_IN_A_KERNEL, expression))

    assert learner.figure in in_python(f"open('{learner.record}').read()")
    assert in_python(f"open('{other.record}').read()") == "PermissionError"
    assert in_python(f"open('{hub.folder}/jupyterhub.sqlite')") == "PermissionError"
    kernel = "ipykernel.get_connection_info(unpack=True)"
    assert in_python(f"{kernel}['transport']") == "'ipc'"
    assert Path(in_python(f"{kernel}['ip']").strip("'")).parent.stat().st_mode & 0o077 == 0
    for owner, status in [(learner, 200), (other, 403)]:
        reply = page.goto(f"{hub.address}/user/{owner.name}/lab", wait_until="commit")
        assert reply is not None
        assert reply.status == status, reply.url


def check(hub: Hub, learners: list[Learner], pictures: Path | None) -> None:
    first, second = learners
    with running(hub):
        check_refused(hub, first.name, second.password)
        print("A wrong password is refused.")
        for learner in learners:
            with chromium() as page:
                check_arrival(page, hub, learner)
                page.goto(f"{hub.address}/{LESSON}")
                check_a_first_answer(the_question(page), learner)
            print(f"{learner.name} has the course in Spanish, and an answer of their own.")
    with running(hub):
        with chromium() as page:  # So that both servers are up for what follows.
            log_in(page, hub.address, second.name, second.password)
            page.wait_for_url(f"**/user/{second.name}/lab/**", wait_until="commit")
        for learner, other in [(first, second), (second, first)]:
            with chromium() as page:
                log_in(page, f"{hub.address}/{LESSON}", learner.name, learner.password)
                box = the_question(page).locator(".elo-cells input").first
                expect(box).to_have_value(learner.figure)
                if pictures:
                    page.screenshot(path=pictures / f"{learner.name}.png")
                check_kept_apart(page, hub, learner, other)
            print(f"After a restart, {learner.name} has that answer, and cannot reach the other's.")
        shell(f"gpasswd --delete {second.name} {hub.group}")
        check_refused(hub, second.name, second.password)
        print("An account outside the group is refused.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--python", default="/usr/bin/python3", help="one that every user can run")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    options = parser.parse_args()
    if os.geteuid() != 0 or not shutil.which("npm"):
        parser.error("this needs root, to make two accounts, and npm")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # The accounts go even then.
    expect.set_options(timeout=60_000)
    learners = [
        Learner(f"ana-{secrets.token_hex(4)}", figure="2000", sign="✓"),
        Learner(f"bruno-{secrets.token_hex(4)}", figure="1873", sign="✗"),
    ]
    with installed(options.python, learners) as hub:
        check(hub, learners, options.pictures)
    print("JupyterHub works as docs/teaching.md says.")


if __name__ == "__main__":
    main()
