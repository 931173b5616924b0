from enum import StrEnum

DEFAULT_SITE = "default"


class Role(StrEnum):
    """Each role may do all that the ones before it may."""

    CLIENT = "client"
    MODERATOR = "moderator"
    ADMIN = "admin"

    def includes(self, other: "Role") -> bool:
        roles = list(Role)
        return roles.index(self) >= roles.index(other)
