// One read of a flood holds hundreds of messages, and every other server and the page would wait for them.
// So a server's bytes are taken in slices, for about a millisecond in each turn of the event loop.

export const SLICE_BYTES = 8192;
export const TURN_MS = 1;
