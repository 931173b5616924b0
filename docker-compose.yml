name: grauzone

services:
  grauzone:
    build: .
    ports:
      - 127.0.0.1:${GRAUZONE_PORT:-8000}:8000
    env_file:
      - path: .env
        required: false
    environment:
      GRAUZONE_PORT: "8000"
      GRAUZONE_DATABASE_URL: postgresql://grauzone@/grauzone?host=/run/postgresql
      # The port is published on loopback only, but inside the container no caller's address is a loopback one.
      GRAUZONE_OPEN_SCORING: ${GRAUZONE_OPEN_SCORING:-localhost}
    networks:
      default:
        # Coral's form takes only a host with a dot in its name.
        aliases: [grauzone.internal]
    volumes:
      - socket:/run/postgresql
    depends_on:
      postgres:
        condition: service_healthy
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Requests in flight get 30 seconds.
    stop_grace_period: 35s
    restart: unless-stopped

  postgres:
    image: postgres:18-trixie
    # The shared socket is the only way in, so there is no password to choose or to leak.
    network_mode: none
    environment:
      POSTGRES_USER: grauzone
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - database:/var/lib/postgresql
      - socket:/run/postgresql
    shm_size: 256m
    healthcheck:
      # Not on the socket, where a first start answers before the database is made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=grauzone]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  database:
  socket:
