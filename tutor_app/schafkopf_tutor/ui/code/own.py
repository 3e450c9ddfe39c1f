"""A learner's own code, to write down or to scan."""

from urllib.parse import urlsplit

import streamlit as st

from schafkopf_tutor.server.access import is_loopback
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.shared.short_codes import spelled
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.ui.code.entry import PARAMETER
from schafkopf_tutor.ui.identity import become, this_browser
from schafkopf_tutor.ui.invitation import qr_picture
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit


def show_own_code(visit: Visit) -> None:
    words, address = visit.words, str(st.context.url)
    code = spelled(Codes(visit.progress.database).of(visit.progress.learner))
    is_local = is_loopback(urlsplit(address).hostname or "")
    with st.container(border=True):
        st.subheader(words("code.yours"), anchor=False)
        said = tag("div", tag("p", code, css="recovery-code"), tag("p", words("code.how")))
        if is_local:
            show_html(said)
            st.caption(words("code.local"))
        else:
            scan = qr_picture(f"{address}?{PARAMETER}={code}", words("code.picture"))
            figure = tag("figure", scan, tag("figcaption", words("code.scan")))
            show_html(tag("div", said, figure, css="code-and-picture"))
        with st.expander(words("code.known-to-others")):
            st.markdown(words("code.renew-line"))
            st.button(words("code.renew"), key="renew-code", on_click=_renew, args=[visit])
        if not visit.learners:
            with st.expander(words("code.not-my-device")):
                st.markdown(words("code.leave-line", code=code))
                st.button(words("code.leave"), key="leave", on_click=_leave, args=[visit])


def offer_own_code(visit: Visit) -> None:
    """A code would store the visitor, so one who has done nothing gets it only if he asks."""
    words, codes = visit.words, Codes(visit.progress.database)

    @guarded
    def make() -> None:
        codes.of(visit.progress.learner)

    with st.container(border=True):
        st.subheader(words("code.new-here"), anchor=False)
        st.markdown(words("code.why"))
        st.button(words("code.make"), key="make-code", on_click=make)


@guarded
def _renew(visit: Visit) -> None:
    Codes(visit.progress.database).renew(visit.progress.learner, keeping=this_browser())


@guarded
def _leave(visit: Visit) -> None:
    browser = this_browser()
    Codes(browser.database).leave(browser)
    become(browser.progress(visit.now()).learner)
