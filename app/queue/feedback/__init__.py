"""Decisions made on another platform, which reports them through Perspective's `suggestscore`."""
