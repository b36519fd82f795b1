"""Makes sure that there is a Chromium: one on PATH, Playwright's own, or Debian's."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

from tapa_cli.bench.chromium import launch


def browser_starts():
    try:
        with sync_playwright() as playwright:
            launch(playwright).close()
    except Error:
        return False
    return True


def install_playwrights():
    command = [sys.executable, "-m", "playwright", "install", "chromium"]
    subprocess.run(command, check=False)


def install_debians():
    if shutil.which("apt-get"):
        apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=False)
        subprocess.run([*apt, "install", "-y", "chromium"], check=False)


def main():
    for install in (install_playwrights, install_debians):
        if browser_starts():
            return
        install()
    if not browser_starts():
        sys.exit("No Chromium could be found or installed. Put one on PATH and try again.")


if __name__ == "__main__":
    main()
