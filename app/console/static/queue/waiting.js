/** Whether a person is asked to decide the comment. Deciding any other overturns a standing decision. */
export const isWaiting = (comment) => comment.status === "pending" || Boolean(comment.under_review);

export const isGone = (comment) =>
  comment.erased || (comment.status === "withdrawn" && !comment.under_review);
