"""The service. It never imports `training`."""
