"""The form in which a table's options are changed, beside the rule sheet that they give."""

from itertools import groupby
from typing import Any

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.own_rules.draft import Draft, keep_draft, save_draft
from schafkopf_tutor.shared.house_rules.fields import Field, fields_of, values_of
from schafkopf_tutor.shared.house_rules.sheet import sheet_html
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.store.names import MAX_NAME
from schafkopf_tutor.ui.house_rules.sheet import show_differences, show_sheet
from schafkopf_tutor.ui.number_field import ask_number
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.scroll import rerun_from_top
from schafkopf_tutor.ui.visit import Visit

_USUAL_KONTRAS = 2


def show_editor(visit: Visit, stored: Draft) -> None:
    words = visit.words_at(stored.rules)
    st.write(words("my-table.editing" if fields_of(stored.rules) else "my-table.no-options"))
    bar = st.container(key="saving", gap="xsmall")
    row = bar.container(horizontal=True, vertical_alignment="bottom", gap="xsmall")
    name = row.text_input(
        words("my-table.name"),
        stored.name,
        max_chars=MAX_NAME,
        placeholder=words("my-table.name-example"),
        key=f"table-name/{_form_key(stored)}",
    )
    left, right = st.columns([1, 1.9], gap="medium")
    with left, st.container(key="options"):
        draft = _ask_all(words, stored).model_copy(update={"name": name})
    if draft != stored:
        keep_draft(visit.progress, draft)
    rules, problems = draft.rules, draft.refusals
    with right:
        show_differences(words, rules)
        if problems:
            st.caption(words("my-table.no-sheet"))
        else:
            show_sheet(words, sheet_html(words, table_title(words, name.strip(), rules), rules))
    with row:
        to_save = _buttons(visit, draft)
    refusals = save_draft(visit.progress, to_save) if to_save else None
    if refusals == []:
        rerun_from_top()
    for why in refusals or ():
        bar.error(as_text(words("my-table.not-saved", why=why)))
    for why in () if refusals else problems:
        bar.warning(as_text(words.say(why)))


def _buttons(visit: Visit, draft: Draft) -> Draft | None:
    """The draft to save, if the learner asks for that."""
    words = visit.words
    save = st.button(words("my-table.save"), type="primary", key="save-table")
    copy = draft.replaces and st.button(words("my-table.save-copy"), key="save-copy")
    if st.button(words("my-table.cancel"), key="cancel-table"):
        keep_draft(visit.progress, None)
        rerun_from_top()
    return draft.model_copy(update={"replaces": ""}) if copy else draft if save else None


def _form_key(draft: Draft) -> str:
    """In every field's key, so that a tab left open on one table writes nothing into another."""
    return f"{draft.preset}/{draft.replaces}"


def _ask_all(words: Wording, draft: Draft) -> Draft:
    values, typed = values_of(draft.rules), {}
    for group, fields in groupby(fields_of(draft.rules), lambda field: field.group):
        st.subheader(words(f"option.group-{group}"), anchor=False)
        for field in fields:
            path = field.path
            with st.container(key=f"option-{path.replace('.', '-')}", gap="xxsmall"):
                answer = _ask(words, field, draft.typed.get(path, values[path]), _form_key(draft))
                is_typed = field.kind in ("number", "limit") and answer is not None
                try:
                    values[path] = field.read(answer) if is_typed else answer
                except RuleError:
                    typed[path] = answer
                st.caption(words.say(field.explanation(values[path])))
    return draft.model_copy(update={"values": values, "typed": typed})


def _ask(words: Wording, field: Field, value: Any, form: str) -> Any:
    """A number comes back as it was typed."""
    # The browser knows a choice by its label, so new labels need a new widget.
    label, key = words.say(field.label), f"{field.path}/{words.language}/{words.pattern}/{form}"
    named = {choice: words.label(field.choice_label(choice)) for choice in field.choices}
    choices: dict[str, Any] = {"options": named, "format_func": named.get, "default": value}
    match field.kind:
        case "switch":
            return st.toggle(label, value, key=key)
        case "one":
            return st.segmented_control(label, required=True, key=key, **choices)
        case "several":
            return st.pills(label, selection_mode="multi", wrap=True, key=key, **choices)
        case "number":
            return ask_number(label, str(value), key)
    row = st.container(horizontal=True, vertical_alignment="bottom")
    number, switch = row.container(width=200), row.container(width="content")
    is_unlimited = switch.checkbox(words("option.no-limit"), value is None, key=f"none/{key}")
    with number:
        start = _USUAL_KONTRAS if value is None else value
        limit = ask_number(label, str(start), key, disabled=is_unlimited)
    return None if is_unlimited else limit
