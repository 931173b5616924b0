FROM python:3.13-slim-trixie AS build
RUN pip install --no-cache-dir uv==0.14.0
ENV UV_PROJECT_ENVIRONMENT=/opt/grauzone UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /opt/source
# The dependencies first, so that a change to the source does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-install-project
COPY README.md ./
COPY app app
COPY training training
COPY models models
RUN uv sync --locked --no-editable

FROM python:3.13-slim-trixie
RUN useradd --uid 10001 --create-home grauzone
COPY --from=build /opt/grauzone /opt/grauzone
ENV PATH=/opt/grauzone/bin:$PATH GRAUZONE_HOST=0.0.0.0 GRAUZONE_PORT=8000
# By number, so that Kubernetes can tell that it is not root.
USER 10001
WORKDIR /home/grauzone
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD no_proxy='*' python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$GRAUZONE_PORT/readyz')"
CMD ["grauzone", "serve"]
