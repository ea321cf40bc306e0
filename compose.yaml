x-keepword: &keepword
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: .env
  environment:
    DATABASE_URL: postgresql://keepword@database/keepword
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    KEEPWORD_SECRET_KEY: ${KEEPWORD_SECRET_KEY:?set it in .env}
  volumes: [data:/data]
  depends_on:
    database: {condition: service_healthy}

services:
  web:
    <<: *keepword
    command: [keepword, serve, --host, 0.0.0.0, --no-worker]
    # For an HTTPS proxy or a tunnel on this machine.
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/ready')"]
      start_period: 60s

  worker:
    <<: *keepword
    command: [keepword, worker]

  database:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: keepword
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, keepword]
      interval: 5s

volumes:
  data:
  postgres:
