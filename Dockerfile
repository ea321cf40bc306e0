FROM python:3.11-slim

ARG EXTRAS=""
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir -c constraints.txt ".${EXTRAS:+[$EXTRAS]}" \
    && useradd --uid 1000 --create-home keepword \
    && install -d -o keepword -m 700 /data

USER 1000
WORKDIR /home/keepword
ENV KEEPWORD_HOME=/data KEEPWORD_LOG_FORMAT=json PORT=8000
# Converts the encoder into the image, so that a start downloads nothing.
RUN HF_HOME=/tmp/download keepword doctor && rm -rf /tmp/download

EXPOSE 8000
CMD ["keepword", "serve", "--host", "0.0.0.0"]
