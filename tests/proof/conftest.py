import os
import re
import shutil
import signal
import subprocess

import pytest
from helpers import DECKKIT
from playwright.sync_api import Error, expect, sync_playwright

PROGRAMS = {
    "chromium": ["chromium", "chromium-browser", "google-chrome"],
    "firefox": ["firefox-esr", "firefox"],
}
NEEDED = {"chromium": "DECKKIT_NEEDS_BROWSER", "firefox": "DECKKIT_NEEDS_FIREFOX"}
expect.set_options(timeout=20_000)


@pytest.fixture(
    scope="module", params=["chromium", pytest.param("firefox", marks=pytest.mark.slow)]
)
def browser(request, tmp_path_factory):
    name = request.param
    do_without = pytest.fail if os.environ.get(NEEDED[name]) else pytest.skip
    if not (program := next(filter(None, map(shutil.which, PROGRAMS[name])), None)):
        do_without(f"{name} is not installed")
    with sync_playwright() as playwright:
        launched = playwright[name].launch(
            executable_path=program,
            # This channel speaks WebDriver BiDi, and so needs no special build of Firefox.
            channel="moz-firefox" if name == "firefox" else None,
            env={**os.environ, "HOME": str(tmp_path_factory.mktemp("home"))},
        )
        try:
            launched.new_context().close()
        except Error as error:
            do_without(f"This Playwright cannot drive {name}; .ci/run names one that can. {error}")
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    opened, errors = browser.new_page(viewport={"width": 1280, "height": 720}), []
    opened.on("pageerror", lambda error: errors.append(error))
    yield opened
    opened.context.close()
    assert not errors


@pytest.fixture
def watch():
    """Starts `proof --watch`, writing proof.html, and returns its address."""
    processes = []

    def start(*arguments):
        command = [*DECKKIT, "proof", *(arguments or ["deck"]), "-o", "proof.html", "--watch"]
        processes.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        lines = processes[-1].stdout
        return next(match[0] for line in lines if (match := re.search(r"http://\S+", line)))

    yield start
    for process in processes:
        process.send_signal(signal.SIGINT)
        assert process.wait(20) == 0
