# Settings go in a file named .env beside this one: see docs/install.md.
services:
  tuppence:
    build: .
    image: tuppence
    pull_policy: build
    env_file: .env
    volumes: [data:/data]
    restart: unless-stopped
    stop_grace_period: 30s
    healthcheck:
      test: [CMD, tuppence, health]
      interval: 1m
      start_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    depends_on:
      postgres: {condition: service_healthy, required: false}

  # Only with COMPOSE_PROFILES=postgres. It publishes no port, and will not start without a password.
  postgres:
    profiles: [postgres]
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: tuppence
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: [postgres:/var/lib/postgresql/data]
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, tuppence]
      interval: 10s

volumes:
  data:
  postgres:
