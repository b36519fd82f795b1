"""Makes sure that there is a Chromium: one on PATH, Playwright's own, or Debian's.

With the argument `others`, it installs Debian's Firefox and WebKit instead.
"""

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


def install_debians(packages=("chromium",)):
    if shutil.which("apt-get"):
        apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=False)
        subprocess.run([*apt, "install", "-y", *packages], check=False)


def main():
    for install in (install_playwrights, install_debians):
        if browser_starts():
            return
        install()
    if not browser_starts():
        sys.exit("No Chromium could be found or installed. Put one on PATH and try again.")


def install_others():
    packages = {
        "firefox-esr": "firefox-esr",
        "WebKitWebDriver": "webkit2gtk-driver",
        "xvfb-run": "xvfb",
        "xauth": "xauth",
    }
    if not all(map(shutil.which, packages)):
        install_debians(packages.values())
    if missing := [name for name in packages if not shutil.which(name)]:
        sys.exit(f"Not on PATH, and not installed by apt-get: {', '.join(missing)}")


if __name__ == "__main__":
    install_others() if sys.argv[1:] == ["others"] else main()
