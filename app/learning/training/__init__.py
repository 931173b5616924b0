"""From decided comments to a filter's weights and figures. Nothing here knows the database."""
