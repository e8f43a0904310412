# UNTESTED: no Docker engine has run this. docs/deployment.md says what was checked, and what goes in .env.
name: mtom

x-service: &service
  restart: unless-stopped
  security_opt: [no-new-privileges:true]

services:
  server:
    <<: *service
    build: .
    image: mtom-kitchen:local
    pull_policy: build
    command:
      - serve
      - /study/study.yaml
      - --host=0.0.0.0
      - --trust-proxy=1
      - --public-url=${PUBLIC_URL:?Put the address of the study in .env, such as https://kitchen.example.org}
    # The model's settings come from here.
    env_file: .env
    environment:
      DATABASE_URL: postgres://mtom:${POSTGRES_PASSWORD:?Put one in .env, from openssl rand -hex 24}@postgres/mtom
      REDIS_URL: redis://:${REDIS_PASSWORD:?Put one in .env, from openssl rand -hex 24}@redis
      MTOM_CONSOLE_PASSWORD: ${MTOM_CONSOLE_PASSWORD:?Put one of 12 or more characters in .env}
    volumes:
      - ${STUDY_FOLDER:?Put the folder that holds study.yaml in .env, such as ./my-study}:/study:ro
    networks: [front, back]
    deploy:
      replicas: 2
    init: true
    cap_drop: [ALL]
    stop_grace_period: 30s
    ulimits:
      nofile: 65536
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  postgres:
    <<: *service
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: mtom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # By TCP, since the image first starts a temporary server that has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mtom]
      interval: 5s
      retries: 12

  redis:
    <<: *service
    image: redis:7-bookworm
    user: redis
    command: [redis-server, --requirepass, "${REDIS_PASSWORD:?}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    networks: [back]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      retries: 12

  proxy:
    <<: *service
    image: nginx:1.28
    # It raises the stock limit of 1,024 connections a worker. Only the master process is root.
    command:
      - sh
      - -c
      - sed -i 's/worker_connections .*/worker_connections 16384;/' /etc/nginx/nginx.conf && exec nginx -g 'daemon off;'
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/nginx-site.conf:/etc/nginx/conf.d/default.conf:ro
      - ./deploy/compose-upstream.conf:/etc/nginx/conf.d/upstream.conf:ro
      - ${CERTIFICATE_FOLDER:?Put the folder that holds fullchain.pem and privkey.pem in .env}:/etc/ssl/mtom:ro
    networks: [front]
    ulimits:
      nofile: 65536
    depends_on:
      server: { condition: service_healthy }

networks:
  front:
  back:
    internal: true

volumes:
  database:
