"""The routes that only a server has. The rest are in `hearts.api.routes`."""
