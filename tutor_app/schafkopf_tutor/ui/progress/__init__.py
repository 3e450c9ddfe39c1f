"""The progress page: the learner's games, and what they and his answers add up to."""

import streamlit as st

from schafkopf_tutor.ui.bring.transfer import show_transfer
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.progress.games import catch_up, show_games, show_ways
from schafkopf_tutor.ui.progress.results import show_playing
from schafkopf_tutor.ui.progress.skills import show_learning
from schafkopf_tutor.ui.review.removal import confirm_removal
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    words = visit.words
    use_styles("tiles.css", "progress/progress.css")
    st.title(words("progress.title"))
    with st.container(key="catching-up"):
        catch_up(visit)
    manners = visit.games.reviews.manners()
    show_games(visit, manners.total())
    show_ways(visit)
    show_playing(visit, manners)
    show_learning(visit)
    st.header(words("progress.transfer"), anchor="transfer")
    show_transfer(visit)
    confirm_removal(visit)
