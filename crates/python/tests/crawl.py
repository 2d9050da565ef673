"""A Scrapy crawl of one loopback site, as a program: Twisted starts only once in a process."""

import json
import sys

from scrapy import Spider
from scrapy.crawler import CrawlerProcess


class Links(Spider):
    name = "links"

    def parse(self, response):
        yield from response.follow_all(css="a")


if __name__ == "__main__":
    start_url, settings = sys.argv[1], json.loads(sys.argv[2])
    quiet = {"TELNETCONSOLE_ENABLED": False, "REMOTE_CONTROL_ENABLED": False, "HTTPPROXY_ENABLED": False}
    quick = {"RETRY_ENABLED": False, "DOWNLOAD_DELAY": 0, "LOG_LEVEL": "WARNING"}
    ours = {"ROBOTSTXT_OBEY": True, "ROBOTSTXT_PARSER": "whybot.scrapy.RobotParser"}
    process = CrawlerProcess(quiet | quick | ours | settings)
    process.crawl(Links, start_urls=[start_url])
    process.start()
