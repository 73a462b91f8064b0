# make sets up the rest. Git is for the what-if comparison.
FROM debian:12-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates curl git make \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --create-home --shell /bin/bash reader
