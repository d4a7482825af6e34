FROM python:3.11-slim

RUN useradd --create-home --uid 10001 spadework && install -d -o spadework /data

COPY pyproject.toml constraints.txt README.md /src/
COPY core /src/core
COPY bot /src/bot
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src

USER 10001
WORKDIR /home/spadework
ENV SPADEWORK_DATA_DIR=/data HF_HOME=/data/models PORT=3000
EXPOSE 3000

HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT']), timeout=8); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]

ENTRYPOINT ["spadework"]
CMD ["up"]
