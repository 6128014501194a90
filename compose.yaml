# Kanly on PostgreSQL. Put POSTGRES_PASSWORD in a file named .env beside this one, and run: docker compose up -d
services:
  kanly:
    build: .
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://kanly@postgres/kanly
      # Given apart, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    ports:
      - ${KANLY_BIND:-127.0.0.1}:3000:3000
    volumes:
      - backups:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: kanly
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U kanly
      interval: 5s
      retries: 20

volumes:
  backups:
  database:
