"""What a learner has left behind does not stay in the server's memory."""

import gc
import sys
from itertools import islice

from streamlit.testing.v1 import AppTest

from schafkopf_tutor.learning.puzzles.index import MINED_FOLDER, MOST_KEPT, MinedPuzzles
from schafkopf_tutor.shared.content.files import shipped
from schafkopf_tutor.shared.scene import Scene


def two_tables():
    import streamlit as st

    from schafkopf.text.wording import Wording
    from schafkopf_tutor.shared.i18n import CATALOGUE
    from schafkopf_tutor.shared.scene import Scene
    from schafkopf_tutor.ui.felt import show_scene

    st.session_state["run"] = run = st.session_state.get("run", 0) + 1
    for key in ("lasting", f"passing-{run}"):
        scene = Scene(prompt=f"memory: {key}")
        show_scene(scene, key=key, words=Wording(catalogue=CATALOGUE), on_answer=print)


def test_a_table_that_is_gone_lets_go_of_its_scene(monkeypatch):
    # A component is known only to the runtime in which its module was imported.
    for module in ("schafkopf_tutor.ui.felt", "schafkopf_tutor.ui.felt.component"):
        monkeypatch.delitem(sys.modules, module, raising=False)
    app = AppTest.from_function(two_tables, default_timeout=120)
    for _ in range(8):
        assert not app.run().exception
    gc.collect()
    prompts = {it.prompt for it in gc.get_objects() if type(it) is Scene}
    assert {"memory: lasting", "memory: passing-8"} <= prompts
    assert not prompts & {f"memory: passing-{run}" for run in range(6)}


def test_only_the_latest_puzzles_are_kept():
    mined = MinedPuzzles(shipped("scenarios") / MINED_FOLDER)
    ids = list(islice(mined.entries, MOST_KEPT + 1))
    read = [mined.get(id) for id in ids]
    assert mined.get(ids[-1]) is read[-1]
    assert mined.get(ids[0]) is not read[0]
    assert mined.get(ids[0]).id == ids[0]
