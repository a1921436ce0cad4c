"""Checks one state of a page after another. Set SCREENSHOTS to a folder to save each as well."""

import os
from pathlib import Path

from tests.support.server import ROOT

AXE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text()
AUDIT = """async (within) => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run(within, { runOnly });
    return violations.flatMap((v) => v.nodes.map((n) => `${v.id} ${n.target} ${n.failureSummary}`));
}"""
LAYOUT = (ROOT / "tests" / "support" / "layout.js").read_text()
SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# The narrowest phone, and a desktop at 200% zoom.
NARROW = [{"width": 320, "height": 568}, {"width": 640, "height": 400}]


class Tour:
    def __init__(self, visit, server, name, screen, **options):
        self.server, self.name, self.problems, self.count = server, name, [], 0
        self.visit = lambda url: visit(url, screen, reduced_motion="reduce", **options)

    def check(self, visitor, state, within="html"):
        page, usual = visitor.page, visitor.page.viewport_size
        self.count += 1
        if folder := os.environ.get("SCREENSHOTS"):
            path = Path(folder) / f"{self.name}-{self.count:02}-{state}.png"
            # Hiding the caret leaves a `style` attribute, which the CSP refuses at the next swap.
            page.screenshot(path=path, caret="initial")
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
            page.evaluate(LAYOUT)
        found = page.evaluate(AUDIT, within) + page.evaluate("layout.overprinted()")
        self.problems += [f"{state}: {problem}" for problem in found]
        for size in NARROW:
            page.set_viewport_size(size)
            if page.evaluate(SIDEWAYS) > 0:
                self.problems.append(f"{state}: scrolls sideways at {size['width']} px")
            for fault in page.evaluate("(within) => layout.cutOff(within)", within):
                self.problems.append(f"{state}: {fault} at {size['width']} px")
        page.set_viewport_size(usual)
