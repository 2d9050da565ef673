"""Runs the Spark example in local mode over a corpus, and holds every row to `whybot crawlers`.

    python check_spark.py CORPUS.jsonl.gz PATH/TO/whybot

Each line of the corpus has an `id` and a `robots_base64`. A few sites that fail are added, on loopback.
"""

import base64
import gzip
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from tempfile import TemporaryDirectory
from threading import Thread

from pyspark.sql import SparkSession
from spark_access import access

File = tuple[str, int, bytes]
Coverages = dict[str, str]


def main(corpus: str, program: str) -> int:
    with gzip.open(corpus) as lines:
        files = [(case["id"], 200, base64.b64decode(case["robots_base64"])) for case in map(json.loads, lines)]
    files += [(f"status-{status}", status, b"User-agent: *\nDisallow: /a") for status in (403, 404, 429, 500, 503)]

    found = by_spark(files)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        wanted = list(pool.map(lambda file: by_command(program, file), files))
    differing = [host for (host, _, _), rows in zip(files, wanted, strict=True) if found.get(host) != rows]
    print(f"{len(files):,} files, {sum(map(len, wanted)):,} rows, {len(differing):,} files differ", *differing[:10])
    return 1 if differing else 0


def by_spark(files: list[File]) -> dict[str, Coverages]:
    os.environ |= {"PYSPARK_PYTHON": sys.executable, "SPARK_LOCAL_IP": "127.0.0.1"}
    builder = SparkSession.builder.master("local[*]").config("spark.ui.enabled", "false")
    found: dict[str, Coverages] = {}
    with TemporaryDirectory() as folder, builder.config("spark.driver.host", "127.0.0.1").getOrCreate() as spark:
        spark.createDataFrame(files, "host string, status int, body binary").write.parquet(f"{folder}/files")
        for row in access(spark.read.parquet(f"{folder}/files")).toLocalIterator():
            found.setdefault(row.host, {})[row.token] = row.coverage
    return found


def by_command(program: str, file: File) -> Coverages:
    _, status, body = file
    if status == 200:
        return crawlers(program, "-", body)

    class Site(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response_only(status)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Site) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            return crawlers(program, f"http://127.0.0.1:{server.server_port}", b"")
        finally:
            server.shutdown()


def crawlers(program: str, source: str, body: bytes) -> Coverages:
    command = [program, "crawlers", source, "--format", "json"]
    table = json.loads(subprocess.run(command, input=body, stdout=subprocess.PIPE, check=False).stdout)
    # The command adds a row for this token where a file names it. It is a use, and no crawler.
    return {
        row["token"]: row["access"]["coverage"] for row in table["crawlers"] if row["token"] != "__usage_ai-training"
    }


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
