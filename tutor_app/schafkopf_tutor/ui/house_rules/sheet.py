"""The rule sheet on the page, on paper and as a file."""

import streamlit as st

from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.house_rules.fields import differences
from schafkopf_tutor.shared.house_rules.titles import preset_title
from schafkopf_tutor.ui.safety import as_text

SHEET_COLUMNS = (1, 2.3)

# The dialog must open within the click, so the server is not asked. Only the sheet's frame prints.
_PRINT_ON_CLICK = """
export default function () {
  const print = (event) => {
    const isKey = event.key === "p" && (event.ctrlKey || event.metaKey);
    if (!(event.key ? isKey : event.target.closest(".st-key-print-sheet button"))) return;
    event.preventDefault();
    document.querySelector(".st-key-rule-sheet iframe").contentWindow.print();
  };
  const types = ["click", "keydown"];
  for (const type of types) document.addEventListener(type, print);
  return () => types.forEach((type) => document.removeEventListener(type, print));
}
"""
_listen_for_print = st.components.v2.component("print_sheet", js=_PRINT_ON_CLICK)


def show_sheet(words: Wording, html: str, name: str = "my-table.sheet") -> None:
    with st.container(key="rule-sheet"):
        st.iframe(html, alt=words(name))
        _listen_for_print(key="print-listener")


def sheet_buttons(words: Wording, html: str, name: str = "my-table.file-name") -> None:
    st.button(words("my-table.print"), icon=":material/print:", key="print-sheet")
    st.download_button(
        words("my-table.download"),
        html,
        file_name=f"{words(name)}.html",
        mime="text/html",
        icon=":material/download:",
        on_click="ignore",
    )


def show_differences(words: Wording, rules: Rules) -> None:
    if changes := differences(rules):
        heading = words("my-table.differences", preset=preset_title(words, rules.preset))
        lines = (f"- {as_text(words.say(change))}" for change in changes)
        st.container(key="differences").markdown("\n".join([f"**{as_text(heading)}**", *lines]))
