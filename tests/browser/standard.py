"""The checks that every widget must pass."""

from axe_playwright_python.sync_playwright import Axe

# Parts that stick out of their notebook cell, or cells that have grown a sideways scroll bar.
OVERFLOWING = """() => [...document.querySelectorAll(".bl-panel:not(.bl-panel *)")].flatMap(p => {
    const output = p.closest(".jp-OutputArea-output");
    const edge = output.getBoundingClientRect().right + 1;
    const parts = [p, ...p.querySelectorAll("*:not(svg *, .bl-scroll *, .noUi-base *)")];
    return parts.filter(part => part.getBoundingClientRect().right > edge).slice(0, 3)
        .map(part => `${p.ariaLabel}: ${part.outerHTML.slice(0, 120)}`);
})"""


def serious_findings(nb):
    options = {"resultTypes": ["violations"], "preload": False}
    violations = Axe().run(nb.page, context=".bl-panel", options=options).response["violations"]
    return [
        f"{violation['id']}: {node['html'][:200]} {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def assert_meets_standard(nb):
    """Check every widget on the page, in the state that it is in."""
    nb.wait_idle()
    assert nb.widgets.count(), "there is no widget on the page"
    shown = nb.page.locator(".bl-error:not(:empty)").all_inner_texts()
    assert not shown, f"a widget shows an error: {shown}"
    width = nb.page.viewport_size["width"]
    try:
        for theme in ("Light", "Dark"):
            nb.theme(theme)
            findings = serious_findings(nb)
            assert not findings, f"{theme} theme:\n" + "\n".join(findings)
        nb.resize(800)
        overflowing = nb.page.evaluate(OVERFLOWING)
        assert not overflowing, f"too wide at 800 px: {overflowing}"
    finally:
        nb.theme("Light")
        nb.resize(width)
    assert not nb.outside_requests, f"fetched from outside: {nb.outside_requests}"
    assert not nb.errors, f"errors in the page: {nb.errors}"
