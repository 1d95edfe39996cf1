# Nightjar on one machine, with a container for each program. It reads its two secrets from deploy/.env, and passes any
# other NIGHTJAR_* setting in that file to every program. See docs/operations.md.
name: nightjar

x-program: &program
  image: nightjar:0.4.0
  # The api service builds it. No registry has it.
  pull_policy: never
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://nightjar:${POSTGRES_PASSWORD:?set it in deploy/.env, in letters and digits}@postgres/nightjar
    REDIS_URL: redis://redis
    NIGHTJAR_ADMIN_KEY: ${NIGHTJAR_ADMIN_KEY:?set it in deploy/.env, to 16 characters or more}
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  # Running jobs get 20 seconds to finish.
  stop_grace_period: 30s
  healthcheck: &healthcheck
    test: [CMD, curl, -fs, "http://127.0.0.1:7471/readyz"]
    interval: 10s
    timeout: 5s
    start_period: 2m

services:
  api:
    <<: *program
    command: [nightjar-api]
    build: {context: .., dockerfile: deploy/Dockerfile}
    pull_policy: build
    # It speaks plain HTTP, so only this machine can reach it.
    ports: ["127.0.0.1:7470:7470"]
    volumes: ["index:/var/lib/nightjar/index"]
    healthcheck:
      <<: *healthcheck
      test: [CMD, curl, -fs, "http://127.0.0.1:7470/readyz"]

  extract:
    <<: *program
    command: [nightjar-extract]

  graph:
    <<: *program
    command: [nightjar-graph]

  contradict:
    <<: *program
    command: [nightjar-contradict]

  embed:
    <<: *program
    command: [nightjar-embed]
    volumes: ["index:/var/lib/nightjar/index"]

  summarize:
    <<: *program
    command: [nightjar-summarize]

  agent:
    <<: *program
    command: [nightjar-agent]
    volumes: ["index:/var/lib/nightjar/index"]

  postgres:
    image: postgres:17
    # A failed statement or its details could quote chat text, so neither is logged.
    command: [postgres, -c, max_connections=200, -c, random_page_cost=1.1, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: nightjar
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env, in letters and digits}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, nightjar]
      interval: 5s
      start_period: 1m

  redis:
    image: redis:7
    # It holds only job ids, which the ledger can send again.
    command: [redis-server, --save, ""]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  postgres:
  index:
