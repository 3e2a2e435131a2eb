"""The kata's site in Chromium: under a sub-path, and with no secure context."""

import pytest

from tests.browser.kata_site import PATIENCE_MS, KataPage

# Each of these came after Safari 16.4, which the page must work in.
AS_OLD_AS_SAFARI_16 = """
for (const name of Reflect.ownKeys(Iterator.prototype)) {
    if (name !== Symbol.iterator) delete Iterator.prototype[name];
}
for (const name of ["union", "intersection", "difference"]) delete Set.prototype[name];
delete Map.groupBy; delete Object.groupBy; delete Promise.withResolvers; delete Promise.try;
delete AbortSignal.any; delete URL.canParse; delete URL.parse; delete RegExp.escape;
delete Uint8Array.fromBase64; delete Blob.prototype.bytes; delete Response.prototype.bytes;
delete ReadableStream.prototype[Symbol.asyncIterator]; delete window.requestIdleCallback;
"""


@pytest.fixture
def context(browser, site_port):
    """A new browser profile. A script's error, or a request to elsewhere, fails the test."""
    host, faults = f"http://classroom.test:{site_port}", []
    ours = f"{host}/our/kata/", f"blob:{host}/"
    with browser.new_context(base_url=ours[0], viewport={"width": 1366, "height": 657}) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(AS_OLD_AS_SAFARI_16)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda asked: asked.url.startswith(ours) or faults.append(asked.url))
        context.on("response", lambda answer: answer.status < 400 or faults.append(answer.url))
        yield context
    assert faults == []


@pytest.fixture
def kata(context):
    """A tab that has not opened the site yet."""
    return KataPage(context.new_page())


@pytest.fixture
def ladder(kata):
    kata.open()
    return kata


@pytest.fixture
def visitor(browser):
    """A tab that can open any address, for a site or a server of the test's own."""
    faults = []
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        yield KataPage(context.new_page())
    assert faults == []
