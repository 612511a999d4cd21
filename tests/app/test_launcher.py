import re
from http.cookiejar import CookieJar
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tools.browser import course


def test_a_start_prints_one_link_and_it_lets_the_learner_in(tmp_path):
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
    with course(tmp_path, "--lang", "es") as lab:
        printed = (tmp_path / "server.log").read_text("utf-8")
        [link] = re.findall(r"http://\S+", printed)
        assert link.startswith(f"{lab.address}/")
        with browser.open(link) as reply:  # A wrong token would end at /login.
            assert reply.url.startswith(f"{lab.address}/lab/tree/es/00-start-here.ipynb")
        with browser.open(f"{lab.address}/api/contents/es") as reply:
            assert b"00-start-here" in reply.read()
    assert "token=..." not in (tmp_path / "server.log").read_text("utf-8")
