// `npm test` samples the long sweeps, and `npm test -- all` runs every case.

export const FULL = { tag: "@full" };

/** A test's details: it is left to the full run unless `each` is one of the `usual` cases. */
export const fullUnless = (each, usual) => (usual.includes(each) ? {} : FULL);
