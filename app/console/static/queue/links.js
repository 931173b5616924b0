// Addresses within the console that lead into the queue.

export const commentLink = (id) => `#/queue?${new URLSearchParams({ id })}`;

/** The list of all comments that match, such as `{author}` or `{thread}`. */
export const listLink = (narrowing) =>
  `#/queue?${new URLSearchParams({ mode: "list", status: "all", ...narrowing })}`;
