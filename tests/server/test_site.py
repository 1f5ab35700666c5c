"""Serving the built client."""

import gzip

import pytest

from tests.support.server import running_server


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "site/assets").mkdir(parents=True)
    (folder / "site/index.html").write_text("the page")
    (folder / "site/assets/app.js").write_text("plain" * 20)
    (folder / "site/assets/app.js.gz").write_bytes(gzip.compress(b"compressed"))
    (folder / "beside.txt").write_text("private")
    with running_server(folder, site=folder / "site") as server:
        yield server.browser()


@pytest.mark.parametrize("path", ["/", "/index.html", "/how-to-play/", "/review/a-1-2?x=1.5"])
def test_every_page_is_the_one_page_and_renews_the_cookie(browser, path):
    first, second = browser.get(path), browser.get(path)
    assert (first.text, first.headers["cache-control"]) == ("the page", "no-store")
    assert first.cookies["hearts"] == second.cookies["hearts"]


def test_assets_are_sent_compressed_where_accepted_and_kept_for_good(browser):
    compressed = browser.get("/assets/app.js", headers={"accept-encoding": "br, gzip"})
    assert compressed.text == "compressed"
    assert compressed.headers["content-type"].startswith("text/javascript")
    assert "immutable" in compressed.headers["cache-control"]
    assert "set-cookie" not in compressed.headers
    plain = browser.get("/assets/app.js", headers={"accept-encoding": "identity"})
    assert plain.text == "plain" * 20


@pytest.mark.parametrize(
    "path",
    ["/assets/old.js", "/api/nothing", "/%2e%2e/beside.txt", "/%00.js", "/x." * 2000, "/metrics"],
)
def test_what_is_not_there_is_not_found(browser, path):
    answer = browser.get(path)
    assert (answer.status_code, answer.json()["error"]["code"]) == (404, "not-found")


def test_a_missing_site_is_explained(start, tmp_path):
    error = start(site=tmp_path / "none").browser().get("/").json()["error"]
    assert error["code"] == "no-site"
    assert "--reinstall-package hearts-table" in error["message"]
