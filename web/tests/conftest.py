from pathlib import Path

import pytest
from playground import PATIENCE, REPOSITORY, Playground
from playwright.sync_api import expect, sync_playwright

DESKTOP = {"viewport": {"width": 1100, "height": 760}}
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def pytest_addoption(parser):
    for name in ("--program", "--page", "--chromium"):
        parser.addoption(name, type=lambda text: Path(text).absolute())


@pytest.fixture(scope="session")
def browser(pytestconfig):
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=pytestconfig.getoption("--chromium"))


def visit(browser, request, folder, device):
    """Every test also checks that the page throws nothing, and fetches nothing."""
    context = browser.new_context(offline=True, **device)
    context.set_default_timeout(PATIENCE)
    page = context.new_page()
    address = request.config.getoption("--page").as_uri()
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    page.on("request", lambda r: r.url.startswith((address, "blob:")) or faults.append(r.url))
    page.goto(address)
    playground = Playground(page, request.config.getoption("--program"), folder)
    playground.settle()
    failures = request.session.testsfailed
    yield playground
    if request.session.testsfailed > failures:
        page.screenshot(path=REPOSITORY / "build-web" / f"{request.node.originalname}.png")
    context.close()
    assert faults == []


@pytest.fixture
def play(browser, request, tmp_path):
    yield from visit(browser, request, tmp_path, DESKTOP)


@pytest.fixture
def phone(browser, request, tmp_path):
    yield from visit(browser, request, tmp_path, PHONE)
