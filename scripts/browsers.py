"""Starts WebKit, Firefox and `kifu view` for a check, and ends them and all that they started.

The drivers are started here and selenium only connects to them, so its manager, which downloads drivers and sends
statistics, never runs. `WebKitWebDriver`, `xvfb-run`, `geckodriver` and `firefox` are found on PATH.
"""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TypeVar

from selenium.webdriver import FirefoxOptions, WebKitGTKOptions
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.webdriver import WebDriver

T = TypeVar("T")

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 30


class Failure(Exception):
    """What a check expected did not happen."""


def wait_for(what: str, look: Callable[[], T], accept: Callable[[T], object] = bool) -> T:
    """Looks until it sees something acceptable, and returns that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not accept(seen := look()):
        if time.monotonic() > deadline:
            raise Failure(f"waited in vain for {what}; last saw {seen!r}")
        time.sleep(0.02)
    return seen


@contextmanager
def running(
    command: list[str], environment: Mapping[str, str], is_ready: Callable[[list[str]], object]
) -> Iterator[list[str]]:
    """Runs a program in a process group of its own, and gives the growing list of the lines that the group prints."""
    process = subprocess.Popen(
        command,
        env={**os.environ, **environment},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
    )
    lines: list[str] = []

    def read() -> None:
        for line in process.stdout or ():
            lines.append(line.rstrip())

    reader = Thread(target=read, daemon=True)
    reader.start()
    try:
        wait_for(f"{command[0]} to start", lambda: lines, lambda _: is_ready(lines) or not reader.is_alive())
        if not reader.is_alive():
            raise Failure("\n".join([f"{command[0]} ended:", *lines]))
        yield lines
    finally:
        # The pipe closes when the last process that inherited it has ended.
        for request in (signal.SIGTERM, signal.SIGKILL):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, request)
            reader.join(5)
        process.wait()


@contextmanager
def view(kifu: str, record: Path) -> Iterator[str]:
    """Serves a record, and gives its address."""

    def address(lines: list[str]) -> str:
        return next((line for line in lines if line.startswith("http://")), "")

    with TemporaryDirectory() as folder:
        environment = {"KIFU_DRAFTS": f"{folder}/drafts", "KIFU_RECENT": f"{folder}/recent.json"}
        with running([kifu, "view", str(record), "--no-open"], environment, address) as lines:
            yield address(lines)


@dataclass
class Browser:
    driver: WebDriver
    output: list[str]


@contextmanager
def hosted(folder: Path) -> Iterator[str]:
    """Serves a folder as a plain web host does, and gives its address."""
    port = free_port()
    command = [sys.executable, "-m", "http.server", str(port), "--bind", "127.0.0.1", "--directory", str(folder)]
    with running(command, {}, lambda _: is_listening(port)):
        yield f"http://127.0.0.1:{port}/"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as server:
        return int(server.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex((LOOPBACK, port)) == 0


@contextmanager
def dead_proxy() -> Iterator[str]:
    """An address that keeps a browser from other hosts: its port is held but not listened on, so it refuses all."""
    with socket.socket() as holder:
        holder.bind((LOOPBACK, 0))
        yield f"{LOOPBACK}:{holder.getsockname()[1]}"


@contextmanager
def driven(command: list[str], environment: Mapping[str, str], options: ArgOptions) -> Iterator[Browser]:
    """Starts a driver and its browser, with an empty home folder."""
    with TemporaryDirectory() as home:
        folders = ("HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
        # Without an address, GTK would start a bus that outlives the browser.
        no_bus = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
        environment = {**dict.fromkeys(folders, home), **no_bus, "LC_ALL": "C.UTF-8", **environment}
        port = free_port()
        with running([*command, f"--port={port}"], environment, lambda _: is_listening(port)) as output:
            try:
                # WebKit's driver never answers if its browser ends while it starts.
                client = ClientConfig(f"http://{LOOPBACK}:{port}", timeout=2 * PATIENCE_SECONDS)
                driver = WebDriver(client.remote_server_addr, options=options, client_config=client)
                driver.set_page_load_timeout(PATIENCE_SECONDS)
                yield Browser(driver, output)
            except Exception as error:
                error.add_note("\n".join(["The browser's last output:", *output[-20:]]))
                raise


@contextmanager
def webkit(environment: Mapping[str, str] = {}) -> Iterator[Browser]:
    options = WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), "MiniBrowser"))
    options.add_argument("--automation")
    screen = ["xvfb-run", "--auto-servernum", "--error-file=/dev/stdout", "--server-args=-screen 0 2560x1600x24"]
    command = [*screen, "WebKitWebDriver", f"--host={LOOPBACK}"]
    with dead_proxy() as proxy:
        # WebDriver's own `noProxy` crashes WebKitGTK 2.50 at about one start in thirty.
        options.add_argument(f"--proxy=http://{proxy}")
        options.add_argument(f"--ignore-host={LOOPBACK}")
        # GTK would prefer a Wayland desktop to Xvfb.
        with driven(command, {"GDK_BACKEND": "x11", **environment}, options) as browser:
            yield browser


@contextmanager
def firefox() -> Iterator[Browser]:
    options = FirefoxOptions()
    options.add_argument("--headless")
    # Firefox would otherwise look up names, and go round a proxy that refuses it.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.allow_bypass", False)
    options.set_preference("network.proxy.failover_direct", False)
    with dead_proxy() as proxy:
        options.proxy = Proxy({"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": [LOOPBACK]})
        with driven(["geckodriver", "--websocket-port=0"], {"MOZ_CRASHREPORTER_DISABLE": "1"}, options) as browser:
            yield browser


BROWSERS: dict[str, Callable[[], AbstractContextManager[Browser]]] = {"webkit": webkit, "firefox": firefox}
