"""Chromium, as the tests and the benchmark start it."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from build import find_chromium

# Chromium starts a process for the address bar of each new window, which costs more than the tab.
WINDOW_PAGES = [
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
]
# Chromium reads only the last --disable-features, so those that Playwright disables are repeated.
DISABLED_BY_PLAYWRIGHT = [
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "SuppressFullscreenFromUnfocusedView",
    "TcpPortRandomizationWin",
    "ThirdPartyStoragePartitioning",
]
# These halve the processor time of starting the page. The benchmark runs without them.
FRUGAL = [
    f"--disable-features={','.join(WINDOW_PAGES + DISABLED_BY_PLAYWRIGHT)}",
    "--disable-gpu",
    # Most tabs are closed before optimising Python's WebAssembly could pay off.
    "--js-flags=--liftoff-only",
]


@contextmanager
def launched_chromium(switches=()):
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=switches) as chromium,
    ):
        yield chromium
