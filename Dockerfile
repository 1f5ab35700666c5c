# This file has not been run: see docs/hosting.md.
FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/hearts uv sync --no-editable

FROM python:3.12-slim
COPY --from=build /opt/hearts /opt/hearts
RUN useradd --system --home-dir /data hearts && install -d -o hearts /data
USER hearts
# /data holds the compiled kernels and, unless HEARTS_DATABASE is set, the SQLite file.
ENV PATH=/opt/hearts/bin:$PATH \
    XDG_DATA_HOME=/data \
    XDG_CACHE_HOME=/data/cache \
    HEARTS_HOST=0.0.0.0 \
    HEARTS_PORT=8000 \
    HEARTS_NO_BROWSER=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD \
    python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$HEARTS_PORT/healthz', timeout=5)"
ENTRYPOINT ["hearts"]
CMD ["serve"]
