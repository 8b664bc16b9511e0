import os
from contextlib import ExitStack

import pytest
from browser.lab import Lab, find_chromium
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    """One JupyterLab and one Chromium for the whole run."""
    if not find_chromium():
        give_up = pytest.fail if os.environ.get("BACC_LEARN_NO_SKIP") == "1" else pytest.skip
        give_up("Browser tests need Chromium: put it on PATH, or name it in BACC_LEARN_CHROMIUM.")
    with Lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture
def run_cells(lab):
    """Runs code cells in a fresh notebook, whose kernel is shut down after the test."""
    with ExitStack() as stack:

        def run(*cells, **options):
            nb = stack.enter_context(lab.run(*cells, **options))
            assert not nb.cell_errors()
            return nb

        yield run


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "lab" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
