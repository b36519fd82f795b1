"""A plain web server, with the site under a sub-path."""

import threading

from tapa_cli.site.server import SiteHandler, site_server


class Host:
    SUB_PATH = "games/tapa"

    def __init__(self, root, handler=SiteHandler):
        self.root = root
        self.server = site_server(root, handler=handler)
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        self.address = f"{self.origin}/{self.SUB_PATH}/"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()
