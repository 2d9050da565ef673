"""A Spark job: from a Parquet table of (host, status, body) to one of (host, token, purpose, coverage).

    spark-submit spark_access.py INPUT OUTPUT

A status that is null, or no HTTP status, is a site that gave no response. The job fetches nothing.
"""

import sys

from pyspark.sql import DataFrame, SparkSession, functions

import whybot


def access(files: DataFrame) -> DataFrame:
    """How much of each host each known crawler may fetch: all, part, none or unknown."""
    crawlers = [(crawler.token, crawler.purpose) for crawler in whybot.crawlers()]

    @functions.udf("array<struct<token: string, purpose: string, coverage: string>>", useArrow=False)
    def coverages(status: int | None, body: bytes | None) -> list[tuple[str, str, str]]:
        robots = whybot.Robots.from_response(status, body)
        return [(token, purpose, robots.coverage(token)) for token, purpose in crawlers]

    status = functions.when(files.status.between(100, 999), files.status)
    return files.select("host", functions.inline(coverages(status, "body")))


if __name__ == "__main__":
    source, destination = sys.argv[1:]
    spark = SparkSession.builder.appName("robots-access").getOrCreate()
    access(spark.read.parquet(source)).write.parquet(destination)
