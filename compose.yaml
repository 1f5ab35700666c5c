# This file has not been run: see docs/hosting.md.
# POSTGRES_PASSWORD=... HEARTS_PUBLIC_URL=https://hearts.example.org docker compose up -d
services:
  hearts:
    build: .
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    stop_grace_period: 30s
    ports: ["8000:8000"]
    environment:
      HEARTS_DATABASE: postgresql://hearts@database/hearts
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
      HEARTS_PUBLIC_URL: ${HEARTS_PUBLIC_URL:-}
      HEARTS_TRUSTED_PROXIES: ${HEARTS_TRUSTED_PROXIES:-}
    volumes: ["hearts:/data"]
    depends_on:
      database: { condition: service_healthy }

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hearts
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "hearts"]
      interval: 3s
      retries: 20

volumes:
  hearts:
  database:
