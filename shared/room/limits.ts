// The limits of one room. docs/hosting.md explains them to users.
export const MAX_PROCESSES = 1000;

/** Seats of closed tabs are kept for their return, until the room has this many seats. */
export const MAX_SEATS = 2000;
export const MAX_ID = 99_999;
export const MAX_DELAY_MS = 10_000;

/** Per sender. This is also what bounds the backlog of a paused room. */
export const MAX_IN_FLIGHT = 5000;
export const MAX_FROZEN_BACKLOG = 1000;

export const MAX_FRAME_BYTES = 1_000_000;
export const MAX_REPORTS_PER_FRAME = 100;
