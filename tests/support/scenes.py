"""A scene drawn in a browser, without a server."""

from schafkopf_tutor.ui.felt.payload import payload
from schafkopf_tutor.ui.felt.sources import SCRIPTS, STYLES
from schafkopf_tutor.ui.markup import source

_DRAW = """async ([script, styles, data]) => {
  const module = await import(URL.createObjectURL(new Blob([script], {type: "text/javascript"})));
  const parentElement = document.querySelector("main").attachShadow({mode: "open"});
  parentElement.innerHTML = `<style>${styles}</style>`;
  module.default({parentElement, data: {...data, turn: 0, live: true}, setTriggerValue() {}});
}"""


def draw(page, scene, words):
    page.set_content("<main></main>")
    page.evaluate(_DRAW, [source(*SCRIPTS), source(*STYLES), payload([scene], words)])
    return page.locator(".table")
