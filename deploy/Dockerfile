# All eight programs and the models, in one image. From the top of the checkout:
#
#     docker build -f deploy/Dockerfile -t nightjar:0.3.0 .
#
# Debian drops a package's old versions, so pinning one would break the build within months.
# hadolint global ignore=DL3008

FROM rust:1.95-bookworm AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends protobuf-compiler libprotobuf-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry --mount=type=cache,target=/source/target \
    cargo install --locked --path . --root /out \
    && strip /out/bin/* \
    && deploy/notices.sh > /out/NOTICES.txt
ARG NIGHTJAR_EMBEDDER=e5-small-v2
RUN /out/bin/nightjar models --models-dir /out/models

FROM debian:bookworm-slim
# curl is for Compose's health checks.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /var/lib/nightjar --shell /usr/sbin/nologin nightjar \
    && install -d -o nightjar -g nightjar /var/lib/nightjar /var/lib/nightjar/index
COPY --from=build /out/models /usr/share/nightjar/models
COPY --from=build /source/LICENSE-* /out/NOTICES.txt /usr/share/doc/nightjar/
COPY --from=build /out/bin /usr/local/bin
ARG NIGHTJAR_EMBEDDER=e5-small-v2
ENV NIGHTJAR_EMBEDDER=$NIGHTJAR_EMBEDDER \
    NIGHTJAR_MODELS_DIR=/usr/share/nightjar/models \
    NIGHTJAR_OFFLINE=true \
    NIGHTJAR_DATA_DIR=/var/lib/nightjar \
    NIGHTJAR_HOST=0.0.0.0 \
    NIGHTJAR_HEALTH_PORT=7471 \
    NIGHTJAR_LOG_FORMAT=json
# A number, so that Kubernetes can see that it is not root.
USER 10001:10001
WORKDIR /var/lib/nightjar
EXPOSE 7470 7471
CMD ["nightjar-api"]
