from browser.standard import assert_meets_standard
from playwright.sync_api import expect


def test_a_drawn_density_takes_its_draws(run_cells):
    nb = run_cells("from bacc_learn.widgets import InverseCdf\nInverseCdf(seed=1)", touch=True)
    note, corner = nb.widget().locator(".bl-note"), nb.widget().get_by_role("gridcell").nth(5)
    corner.tap()
    expect(note).to_contain_text("area 1/15")
    corner.press("Enter")
    expect(note).to_contain_text("area 1/14")
    nb.click("Draw 1,000")
    expect(note).to_contain_text("of 1,000 draws")
    assert_meets_standard(nb)
    nb.theme("Dark")
    empty = nb.widget().get_by_role("gridcell").first
    red = empty.evaluate("cell => getComputedStyle(cell).backgroundColor").split()[1]
    assert float(red) < 0.3  # from "color(srgb r g b)"
