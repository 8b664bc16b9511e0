import pytest
from browser.lab import FLAGS, find_chromium
from browser.lite import serve, use_wheels_from_pip
from playwright.sync_api import expect, sync_playwright

from bacc_learn.commands.site.__main__ import build

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A folder with the students' site in course/ and the teacher's in teacher/."""
    folder = tmp_path_factory.mktemp("www")
    build(folder / "course", solutions=False)
    build(folder / "teacher", solutions=True)
    return folder


@pytest.fixture(scope="session")
def site(built):
    """The address of the students' site: below the host's root, as on GitHub Pages."""
    with serve(built) as host:
        pyodide = "course/live/static/pyodide"
        use_wheels_from_pip(built / pyodide, f"{host}/{pyodide}")
        yield f"{host}/course"


@pytest.fixture(scope="session")
def chromium():
    assert find_chromium(), "These tests need Chromium, on PATH or in BACC_LEARN_CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)


@pytest.fixture
def visitor(chromium):
    """A browser that has never seen the site."""
    with chromium.new_context(viewport={"width": 1280, "height": 1000}) as context:
        yield context
