"""The packages put together as one application, and the processes that run it."""
