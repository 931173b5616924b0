"""Having a large language model label real texts by a rubric, and inspecting its labels."""
