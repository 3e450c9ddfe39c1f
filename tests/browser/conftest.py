import pytest
from playwright.sync_api import expect
from sqlalchemy import delete

from schafkopf.coach.startup import load_kernels
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.schema import learners
from tests.support.app import App, chromium

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    # Compiled once here, or every server would start compiling and be stopped before it is done.
    load_kernels()
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """One for many tests, since a start costs more than most of them. A file may have its own."""
    with App(tmp_path_factory.mktemp("server")) as started:
        yield started


@pytest.fixture
def app(server):
    """The server as if it were new: running, and without a learner."""
    if server.process.poll() is not None:
        server.restart()
    database = open_database(server.data_folder / "progress.sqlite")
    with database.transaction() as db:
        db.execute(delete(learners))
    database.engine.dispose()
    server.log.write_text("")
    yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def new_page(browser, app):
    """Opens a browser of its own. No page may raise an error or ask another host for anything."""
    contexts, faults = [], []

    def open_page(width=1280, height=800, locale="en-US", **options):
        viewport = {"width": width, "height": height}
        context = browser.new_context(base_url=app.url, viewport=viewport, locale=locale, **options)
        contexts.append(context)
        context.add_cookies(app.cookies)
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        own = (app.url, "data:", "blob:")
        page.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
