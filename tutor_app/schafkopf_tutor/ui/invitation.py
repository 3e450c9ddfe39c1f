"""Asking others in: an address that they can reach, to copy or to scan."""

from urllib.parse import urlsplit
from xml.etree.ElementTree import Element

import segno
import streamlit as st

from schafkopf_tutor.server.access import is_loopback
from schafkopf_tutor.server.network import is_open, network_host, open_to_network
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.address import own_link
from schafkopf_tutor.ui.copy_box import show_copyable
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit


def link_for_others(address: str) -> str | None:
    """`address` is a page of this app with its query. None if only this computer reaches it."""
    if not is_loopback(urlsplit(own_link("")).hostname or "localhost"):
        return own_link(address)
    listens_at, host = st.get_option("server.address"), network_host()
    if host and (is_open(host) or listens_at == "0.0.0.0"):
        return f"http://{host}:{st.get_option('server.port')}/{address}"
    return None


def qr_picture(link: str, description: str) -> Element:
    picture = segno.make_qr(link).png_data_uri(scale=10, border=2)
    return tag("img", src=picture, alt=description, width="200", css="qr")


def show_invitation(visit: Visit, address: str, key: str = "invitation") -> None:
    """The link and its QR code, or else the step that lets others reach this computer."""
    link = link_for_others(address)
    if link:
        show_html(qr_picture(link, visit.words("sharing.qr")))
    else:
        offer_network(visit, key)
    show_copyable(link or own_link(address), key)


def offer_network(visit: Visit, key: str) -> None:
    """Only the owner may open his computer to others."""
    words, host = visit.words, network_host()
    if host is None or not visit.learners:
        st.info(words("sharing.network-by-host" if host else "sharing.no-network"))
        return
    st.markdown(words("sharing.only-here"))
    label, icon = words("sharing.open-network"), ":material/wifi:"
    if st.button(label, icon=icon, type="primary", key=f"{key}-network"):
        try:
            open_to_network(host, st.get_option("server.address"), st.get_option("server.port"))
        except OSError as error:
            st.error(as_text(words("sharing.network-refused", host=host, cause=str(error))))
        else:
            st.rerun()
    st.caption(words("sharing.network-note"))
