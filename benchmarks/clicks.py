"""Click to paint in real JupyterLab, as a ratio to a bare button that changes an HTML label.

    python benchmarks/clicks.py

runs the cases here and in each clicks_*.py beside it, then measures the kernel's memory after
many flips of the heatmap. Each case takes turns with the bare button, in the same notebook.
"""

import importlib
import statistics
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "tests"))

from browser.lab import Lab  # noqa: E402

WARM_UP, TIMED = 4, 30
FLIPS, MOST_MEGABYTES = 5_000, 300

BARE = """
import ipywidgets, itertools
button, label = ipywidgets.Button(description="Bare"), ipywidgets.HTML("0")
presses = itertools.count(1)
button.on_click(lambda _: setattr(label, "value", str(next(presses))))
ipywidgets.VBox([button, label]).add_class("bare")
"""

# Milliseconds from the press to the end of the first frame in which `watch` has changed.
TIME_ONE = """(control, [watch, key]) => new Promise((resolve, reject) => {
    const root = control.closest(".jp-OutputArea-output");
    const parts = () => [...root.querySelectorAll(watch)];
    const look = () => parts().map(part => part.outerHTML).join();
    const before = look();
    const observer = new MutationObserver(async () => {
        if (look() === before) return;
        observer.disconnect();
        await Promise.all(parts().map(part => part.decode?.()));
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(root, {subtree: true, childList: true, attributes: true, characterData: true});
    setTimeout(() => reject(new Error(`${watch} did not change`)), 30000);
    const start = performance.now();
    if (control.role !== "slider") control.click();
    else control.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
})"""


@dataclass(frozen=True)
class Case:
    """`code` shows a widget. Pressing `control` must change `watch`, within `limit` bare clicks.

    When `control` is disabled, `restart` is clicked first, untimed.
    """

    name: str
    code: str
    control: str
    watch: str
    limit: float
    restart: str | None = None


IMPORTS = "from bacc_learn.widgets import BeTheDealer, Dealer, SideBySide, TableauMap\n"
LINKED = IMPORTS + "table = Dealer(seed=1, {})\nSideBySide(table, TableauMap(dealer=table, {}))"
NEXT = {"control": "text=Next card", "watch": ".bl-reasons", "restart": "text=New coup", "limit": 2}
FLIP = {"control": "[role=gridcell] >> nth=53", "watch": ".bl-odds", "limit": 3}
CASES = [
    Case("Next card", IMPORTS + "Dealer(seed=1)", **NEXT),
    Case("Next card: odds, stakes, heatmap", LINKED.format("odds=True, stakes=True", ""), **NEXT),
    Case(
        "A call in the drill", IMPORTS + "BeTheDealer(seed=1)", "button >> nth=0", ".bl-reasons", 2
    ),
    Case("Flip a cell", IMPORTS + "TableauMap(editing=True)", **FLIP),
    Case(
        "Flip a cell: gain layer, dealer", LINKED.format("", "editing=True, layer='gain'"), **FLIP
    ),
]


def time_press(nb, control, watch, turn):
    control.scroll_into_view_if_needed()
    nb.wait_idle()
    nb.page.wait_for_timeout(40 + 7 * turn % 17)  # so that presses fall all through a frame
    return control.evaluate(TIME_ONE, [watch, "ArrowLeft" if turn % 2 else "ArrowRight"])


def measure(lab, case):
    """The median times of the case and of the bare button."""
    with lab.run(BARE, case.code) as nb:
        assert not nb.cell_errors(), nb.cell_errors()
        control, bare = nb.widget().locator(case.control).first, nb.button("Bare")
        times = []
        for turn in range(WARM_UP + TIMED):
            nb.wait_idle()
            if case.restart and control.is_disabled():
                nb.widget().locator(case.restart).first.click()
            own = time_press(nb, control, case.watch, turn)
            times.append((own, time_press(nb, bare, ".bare .widget-html", turn)))
        return [statistics.median(column) for column in zip(*times[WARM_UP:], strict=True)]


def memory(lab):
    """The kernel's peak megabytes after flipping cells at random (Linux and macOS)."""
    flips = f"""{IMPORTS}import random, resource, sys
table = Dealer(seed=1, odds=True)
heatmap = TableauMap(dealer=table, editing=True, layer="gain")
display(SideBySide(table, heatmap))
def flip(times):
    for _ in range(times):
        heatmap._banker.pick(random.randrange(8), random.randrange(11))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)"""
    with lab.run(flips) as nb:
        peaks = [float(nb.python("flip(100)")) for _ in range(FLIPS // 100)]
    early, last = peaks[len(peaks) // 5 - 1], peaks[-1]
    print(f"Kernel: {early:.0f} MB after {FLIPS // 5:,} flips, {last:.0f} MB after {FLIPS:,}")
    return last <= MOST_MEGABYTES


def main(cases, *also):
    met = []
    with tempfile.TemporaryDirectory() as folder, Lab(folder) as lab:
        print(f"{'':44}{'ms':>7}{'bare':>7}{'ratio':>7}{'limit':>7}")
        for case in cases:
            own, bare = measure(lab, case)
            met.append(own <= case.limit * bare)
            figures = f"{own:7.1f}{bare:7.1f}{own / bare:7.2f}{case.limit:7}"
            print(f"{case.name:44}{figures}{'' if met[-1] else '  MISSED'}", flush=True)
        met += [check(lab) for check in also]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    others = [importlib.import_module(file.stem) for file in sorted(HERE.glob("clicks_*.py"))]
    main(CASES + [case for module in others for case in module.CASES], memory)
