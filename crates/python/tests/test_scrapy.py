"""The Scrapy parser, alone and in real crawls of a loopback site."""

import json
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from whybot.scrapy import RobotParser

BODY = b"""\xef\xbb\xbfUser-agent: *
# Not UTF-8: \xfd\xfe
Disallow: /private/
Allow: /private/open
Disallow: /*.pdf$
Disallow: /\xc3\xa7ay
Disallow: /?

User-agent: ShopBot
Disallow: /public
Crawl-delay: 2
Sitemap: https://example.com/sitemap.xml
"""
LINKS = ["/public", "/private/x", "/private/open", "/a.pdf", "/a.pdf?x", "/%C3%A7ay"]


def crawl(status, links=LINKS, **settings):
    """The paths that a crawl requests, and its log."""
    requested = []

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            requested.append(self.path)
            is_robots = self.path == "/robots.txt"
            self.send_response_only(status if is_robots else 200)
            self.send_header("Content-Type", "text/plain" if is_robots else "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(BODY if is_robots else "".join(f'<a href="{link}">.</a>' for link in links).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        start = f"http://127.0.0.1:{server.server_port}/"
        command = [sys.executable, Path(__file__).with_name("crawl.py"), start, json.dumps(settings)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
        server.shutdown()
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return sorted(requested), done.stderr


def test_a_crawl_requests_only_what_is_allowed_and_outlives_an_odd_url():
    requested, log = crawl(200, [*LINKS, "/" + "a" * 20_000], URLLENGTH_LIMIT=0)
    assert requested == ["/", "/a.pdf?x", "/private/open", "/public", "/robots.txt"]
    assert "cannot be checked" in log


def test_a_crawl_finds_its_group_by_the_whole_header():
    requested, _ = crawl(200, USER_AGENT="Mozilla/5.0 (compatible; ShopBot/2.1; +https://example.com/bot)")
    assert requested == sorted({"/", "/robots.txt", *LINKS} - {"/public"})


def test_a_503_closes_the_site():
    assert crawl(503)[0] == ["/robots.txt"]


def test_the_body_of_a_404_holds_no_rules():
    assert crawl(404)[0] == sorted(["/", "/robots.txt", *LINKS])


@pytest.fixture
def parser():
    return RobotParser.from_crawler(None, BODY)


@pytest.mark.parametrize("site", ["https://example.com", "ftp://example.com", "s3://bucket", "http://a!b:99999"])
@pytest.mark.parametrize("form", [str, str.encode])
def test_any_scheme_and_host_is_judged_by_its_path(parser, site, form):
    paths = ["", "/public", "//private/", "/private/x", "/çay", "?", "/a.pdf#top"]
    assert [parser.allowed(form(site + path), form("Bot")) for path in paths] == [True] * 3 + [False] * 4


def test_a_url_need_not_be_utf8(parser):
    assert parser.allowed(b"http://example.com/\xff", "Bot")
    assert not parser.allowed(b"http://example.com/private/\xff", "Bot")


@pytest.mark.parametrize("url", ["", "about:blank", "http://[/", "http://example.com/\ud800"])
def test_a_url_that_cannot_be_checked_is_refused_aloud(parser, url, caplog):
    assert parser.allowed(url, "Bot") is False
    assert "cannot be checked" in caplog.text


@pytest.mark.parametrize("header", ["", b"", b" ", b"\xff\xfe", "\ud800"])
def test_an_odd_header_reads_the_star_group(parser, header):
    assert parser.allowed("http://example.com/public", header)
    assert not parser.allowed("http://example.com/private/", header)


def test_delay_and_sitemaps(parser):
    assert (parser.crawl_delay(b"ShopBot/1.0"), parser.crawl_delay("Bot")) == (2.0, None)
    assert parser.sitemaps() == ["https://example.com/sitemap.xml"]
