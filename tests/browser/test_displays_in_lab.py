import json

from playwright.sync_api import expect


def test_answers_draw_themselves_and_a_long_run_leaves_nothing_behind(run_cells):
    nb = run_cells(
        "import bacc_learn as bl\nbl.exact().P(bl.banker.wins, given=bl.player.total == 6)",
        "bl.deal('9h 5c 4d Ks 7h 2c')",
        "bl.exact().distribution(bl.cards_dealt)",
        "bl.exact().distribution(bl.cards_dealt).plot()",
        "coups = 1",
    )
    answer, coup, table, chart, run = (nb.page.locator(".jp-OutputArea").nth(i) for i in range(5))
    expect(answer).to_contain_text("P(Banker wins, given Player's total = 6) = ")
    expect(coup.locator("img")).to_be_visible()
    expect(table.get_by_role("row")).to_have_count(4)
    expect(chart.locator("img")).to_be_visible()

    nb.page.evaluate(
        """() => { const cells = jupyterapp.shell.currentWidget.content;
            cells.activeCellIndex = 4;
            cells.activeCell.model.sharedModel.setSource("bl.simulate(50_000_000)");
            jupyterapp.commands.execute("notebook:run-cell") }"""
    )
    run.get_by_text("of 50,000,000").wait_for()
    nb.command("notebook:interrupt-kernel")
    run.get_by_text("KeyboardInterrupt").first.wait_for()
    nb.wait_idle()
    nb.save()
    (saved,) = nb.folder.glob("*.ipynb")
    outputs = json.loads(saved.read_text("utf-8"))["cells"][4]["outputs"]
    assert [output["data"] for output in outputs if "data" in output] == [{}]
