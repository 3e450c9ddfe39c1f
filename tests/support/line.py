"""A bad line between a browser and the app."""


class Line:
    """A page's connection to the app, which can fail as a phone's does."""

    def __init__(self, page):
        self.is_mute = False
        page.route_web_socket("**/stream*", self._connect)

    def _connect(self, browser):
        self._browser, server = browser, browser.connect_to_server()
        browser.on_message(lambda message: self.is_mute or server.send(message))

    def reconnect(self):
        self.is_mute = False
        self._browser.close()
