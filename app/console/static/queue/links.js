// Addresses within the console that lead into the queue.

export const commentLink = ({ id, site }) => `#/queue?${new URLSearchParams({ id, site })}`;

/** The list of all comments that match, such as `{site, author}` or `{site, thread}`. */
export const listLink = (narrowing) =>
  `#/queue?${new URLSearchParams({ mode: "list", status: "all", ...narrowing })}`;
