"""The teacher's own lessons and puzzles: adding, opening and removing their files."""

from collections.abc import Sequence
from functools import partial
from importlib.resources import files

import streamlit as st

from schafkopf.records.plain_text import decode
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.classes.tasks import Task, track_of
from schafkopf_tutor.learning.classes.uploads import FaultyFileError, add_to_class
from schafkopf_tutor.shared.content.faults import Fault
from schafkopf_tutor.store.class_files import (
    MOST_CLASS_KILOBYTES,
    MOST_FILE_KILOBYTES,
    MOST_FILES,
    ClassFile,
    files_of,
    remove_file,
    text_of,
)
from schafkopf_tutor.store.classes import Class, ClassRefusedError, Teacher
from schafkopf_tutor.ui.bring.upload import ask_files
from schafkopf_tutor.ui.classes.changes import ask_first
from schafkopf_tutor.ui.classes.tiles import task_link
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

_ROUND, _BROUGHT = "class/upload-round", "class/uploaded"


def show_files(visit: Visit, group: Class) -> None:
    adding, listing = st.columns(2, gap="large")
    with adding:
        _ask_for_files(visit, group)
    with listing:
        st.subheader(visit.words("class.own-track"), anchor=False)
        tasks = {it.key: it for it in track_of(visit.progress, group.id)}
        own = [it for it in files_of(visit.progress) if it.class_id == group.id]
        for file in own:
            _show_file(visit, group, file, tasks.get(f"{file.kind}-{file.item}"))
        st.caption(visit.words("teacher.files-seen" if own else "teacher.no-files"))


def add_and_report(visit: Visit, class_id: int, name: str, text: str) -> bool:
    """Whether the class has taken the file."""
    words = visit.words
    try:
        with st.spinner(words("teacher.checking")):
            added = add_to_class(Teacher(visit.progress, class_id), name, text)
    except FaultyFileError as error:
        st.error(_report(words, words("teacher.file-refused", name=name), error.faults))
        return False
    except ClassRefusedError as error:
        st.error(as_text(f"{words('teacher.file-refused', name=name)} {words.say(error.why)}"))
        return False
    heading = "teacher.file-replaced" if added.has_replaced else "teacher.file-added"
    st.success(_report(words, words(heading, name=name), added.notes))
    return True


def _report(words: Wording, heading: str, faults: Sequence[Fault]) -> str:
    lines = (words("teacher.file-line", line=it.line, why=it.why) for it in faults)
    return "\n\n".join(map(as_text, (heading, *lines)))


def _ask_for_files(visit: Visit, group: Class) -> None:
    words, key = visit.words, f"class-files-{st.session_state.get(_ROUND, 0)}"

    def take() -> None:
        """The field is emptied, so that a mended file of the same name can follow."""
        st.session_state[_BROUGHT] = st.session_state[key]
        st.session_state[_ROUND] = st.session_state.get(_ROUND, 0) + 1

    st.subheader(words("teacher.add-files"), anchor=False)
    st.markdown(words("teacher.add-files-how"))
    ask_files(words, words("teacher.add-files"), key, megabytes=1, on_change=take)
    brought = st.session_state.pop(_BROUGHT, [])
    if len(brought) > MOST_FILES:
        st.error(words("class.too-many-files", most=MOST_FILES, size=MOST_CLASS_KILOBYTES))
    else:
        for file in brought:
            add_and_report(visit, group.id, file.name, decode(file.getvalue()))
    sizes = {"size": MOST_FILE_KILOBYTES, "total": MOST_CLASS_KILOBYTES}
    st.caption(words("teacher.file-limits", most=MOST_FILES, **sizes))
    with st.container(horizontal=True):
        for kind in ("lesson", "puzzle"):
            example = files(__package__) / "examples" / f"{kind}-{words.language}.yaml"
            st.download_button(
                words(f"teacher.example-{kind}"),
                example.read_bytes(),
                file_name=f"{words(f'task.kind-{kind}').lower()}.yaml",
                icon=":material/download:",
                on_click="ignore",
            )


def _show_file(visit: Visit, group: Class, file: ClassFile, task: Task | None) -> None:
    words, key = visit.words, f"{file.kind}-{file.id}"
    with st.container(key=f"row-{key}", horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(gap=None):
            if task:
                task_link(group, task, as_text(task.title(visit.words_at)))
            kind = words(f"task.kind-{file.kind}" if task else "teacher.file-unused")
            st.caption(as_text(f"{kind} · {file.name}"))
        st.download_button(
            words("teacher.file-download"),
            partial(text_of, visit.progress.database, file),
            file_name=file.name,
            key=f"download-{key}",
            type="tertiary",
            on_click="ignore",
        )
        if st.button(label := words("teacher.remove"), key=f"remove-{key}", type="tertiary"):
            remove = partial(remove_file, Teacher(visit.progress, group.id), file)
            ask_first(words, label, words("teacher.file-remove-sure", name=file.name), remove)
